[M2] (lifelike)
#R MAPEWZmmWaZmWYAAAAAEWZmmQ
#G 2
#N Acorn 7
#O Charles Corderman
#C Settles at 5206.
$$$$.....*.*$.....*.*$
$$$$*$.*.*$..*$
4 0 0 1 2
