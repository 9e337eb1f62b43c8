# Does nothing until the objective exists.
scoreboard players add ticks world 1
