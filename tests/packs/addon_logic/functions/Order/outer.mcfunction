scoreboard players set n vars 1
kill @e[tag=nobody]
function order/inner
scoreboard players add n vars 3
