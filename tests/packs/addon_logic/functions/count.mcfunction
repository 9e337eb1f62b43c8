scoreboard players add calls vars 1
