# One of each shape of argument, so that each is baked and run.
scoreboard objectives add seen dummy
scoreboard players random @s seen 7 7
tag @e[family=post,type=!painting,r=5,rm=0,c=1,scores={seen=-5..},has_property={lab:mood=!cross}] add surveyed
execute as @a[m=!c,x=~,y=64,z=0.5,dx=9,dy=2,dz=9,hasitem={item=apple,quantity=0}] run give @s apple 2
replaceitem entity @s slot.weapon.mainhand 0 iron_sword
enchant @s sharpness 2
effect @s speed 30 1 true
damage @s 1 magic
setblock ~2~~ oak_log ["pillar_axis"="x"]
clone ~2~~ ~2~~ ~3~~ filtered normal oak_log
loot give @p loot apples
gamerule mobgriefing false
tp @s ~ ~ ~ facing ^^^2
schedule delay add count 1s
tellraw @a {"rawtext":[{"text":"§aseen \"x\" "},{"score":{"name":"@s","objective":"seen"}},{"translate":"lab.by","with":{"rawtext":[{"selector":"@p"}]}}]}
event entity @s lab:vex
