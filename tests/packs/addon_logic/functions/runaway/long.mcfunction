function count
scoreboard players add n vars 1
function runaway/long
