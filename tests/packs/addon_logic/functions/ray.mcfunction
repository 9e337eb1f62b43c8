execute unless block ~ ~ ~ air run summon lab:post
execute if block ~ ~ ~ air positioned ^ ^ ^0.5 run function ray
