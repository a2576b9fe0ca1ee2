[M2] (lifelike)
#R 345/2/4
#G 9
#N Acorn 7
#O Charles Corderman
#C Settles at 5206.
1 0 0 0 3
1 0 0 3 0
1 0 2 0 1
1 2 0 1 0
2 1 2 3 4
3 0 0 0 5
4 0 0 0 6
5 0 0 7 0
