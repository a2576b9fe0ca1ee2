[M2] (lifelike)
#R B36/S23:K14*,11
#G 9
#N Acorn 7
#O Charles Corderman
#C Settles at 5206.
$$$$$$.....*$.....*$
$$$$$$$.*$
.....***$.......*$
...**$***$
4 1 2 3 4
