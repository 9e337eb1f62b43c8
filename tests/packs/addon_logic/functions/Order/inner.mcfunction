scoreboard players operation n vars += n vars
