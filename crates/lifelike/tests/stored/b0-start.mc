[M2] (lifelike)
#R B01367/S1348
#N Acorn 7
#O Charles Corderman
#C Settles at 5206.
$$$$......*$$.....**$
$$$$$*$.***$
4 0 0 1 2
