[M2] (lifelike)
#R B01367/S134
#G 3
#BACKGROUND alive
#N Acorn 7
#O Charles Corderman
#C Settles at 5206.
$$$......**$......*$......*$.....**$......*$
.....***$
4 0 1 0 2
$$$$$...*$*...*$.*$
.***$
4 4 0 5 0
5 0 0 3 6
