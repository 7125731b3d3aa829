<?xml version='1.0' encoding='UTF-8'?>
<objecttypes>
 <objecttype name="spawn" color="#ffcb35" />
 <objecttype name="solid" color="#9ca2c4" />
 <objecttype name="one_way" color="#c2834f" />
 <objecttype name="hazard" color="#f5483f" />
 <objecttype name="sign" color="#ffcb35">
  <property name="text" type="string" default="" />
 </objecttype>
 <objecttype name="checkpoint" color="#ffcb35" />
 <objecttype name="goal" color="#ffcb35" />
 <objecttype name="ring" color="#ffcb35" />
 <objecttype name="carrot" color="#ffcb35" />
 <objecttype name="heart" color="#ffcb35" />
 <objecttype name="item" color="#ffcb35">
  <property name="variable" type="string" default="" />
  <property name="amount" type="int" default="1" />
 </objecttype>
 <objecttype name="powerup" color="#ffcb35">
  <property name="keep" type="bool" default="false" />
  <property name="optional" type="bool" default="false" />
  <property name="text" type="string" default="" />
  <property name="run.model" type="string" default="momentum" />
  <property name="run.acceleration" type="float" default="0.1" />
  <property name="run.fast_acceleration" type="float" default="0.2" />
  <property name="run.fast_threshold" type="float" default="10" />
  <property name="run.top_speed" type="float" default="30" />
  <property name="run.deceleration" type="float" default="0.2" />
  <property name="run.brake" type="float" default="0.6" />
  <property name="run.walk_speed" type="float" default="5" />
  <property name="run.run_key" type="bool" default="false" />
  <property name="run.slope_pull" type="float" default="0.125" />
  <property name="run.both_keys" type="string" default="first" />
  <property name="jump.speed" type="float" default="6.5" />
  <property name="jump.cut_speed" type="float" default="2" />
  <property name="jump.coyote_steps" type="int" default="6" />
  <property name="jump.buffer_steps" type="int" default="6" />
  <property name="jump.hang_speed" type="float" default="0" />
  <property name="jump.hang_gravity" type="float" default="0.5" />
  <property name="jump.air_jumps" type="int" default="0" />
  <property name="air.gravity" type="float" default="0.2" />
  <property name="air.fall_multiplier" type="float" default="2" />
  <property name="air.max_fall_speed" type="float" default="16" />
  <property name="air.max_launch_speed" type="float" default="12" />
  <property name="air.control" type="float" default="1" />
  <property name="skid.flip" type="float" default="0" />
  <property name="skid.turn" type="float" default="0" />
  <property name="skid.windup_steps" type="int" default="12" />
  <property name="skid.rev_speed" type="float" default="0" />
  <property name="skid.rev_steps" type="int" default="24" />
  <property name="skid.grace_steps" type="int" default="4" />
  <property name="skid.leeway_steps" type="int" default="0" />
  <property name="wall.jump_speed" type="float" default="0" />
  <property name="wall.kick_speed" type="float" default="5" />
  <property name="wall.bounce" type="float" default="0.8" />
  <property name="wall.grace_steps" type="int" default="8" />
  <property name="wall.lock_steps" type="int" default="12" />
  <property name="wall.climb" type="bool" default="false" />
  <property name="wall.slide_speed" type="float" default="4" />
  <property name="slide.height" type="float" default="0" />
  <property name="slide.friction" type="float" default="0.05" />
  <property name="slide.slope_pull" type="float" default="1" />
  <property name="slide.top_speed" type="float" default="40" />
  <property name="slide.crawl_speed" type="float" default="3" />
  <property name="slide.grace_steps" type="int" default="6" />
  <property name="dive.speed" type="float" default="0" />
  <property name="dive.drop_steps" type="int" default="0" />
  <property name="ladder.speed" type="float" default="4" />
  <property name="ladder.pass_by" type="bool" default="false" />
  <property name="water.top_speed" type="float" default="5" />
  <property name="water.drag" type="float" default="0.5" />
  <property name="water.gravity" type="float" default="0.1" />
  <property name="water.sink_speed" type="float" default="1.5" />
  <property name="water.stroke_speed" type="float" default="3.5" />
  <property name="track.gravity" type="float" default="0.4" />
  <property name="track.min_speed" type="float" default="6" />
  <property name="track.lock_steps" type="int" default="30" />
  <property name="track.max_launch_speed" type="string" default="inf" />
  <property name="track.reach" type="float" default="12" />
  <property name="shoot.rate" type="float" default="0" />
  <property name="shoot.damage" type="int" default="1" />
  <property name="shoot.cooldown" type="int" default="10" />
  <property name="shoot.speed" type="float" default="0" />
  <property name="shoot.range" type="float" default="480" />
  <property name="strike.rate" type="float" default="0" />
  <property name="strike.damage" type="int" default="1" />
  <property name="strike.cooldown" type="int" default="16" />
  <property name="strike.reach" type="float" default="0" />
  <property name="strike.steps" type="int" default="8" />
  <property name="dash.speed" type="float" default="0" />
  <property name="dash.steps" type="int" default="10" />
  <property name="dash.keep" type="float" default="0.4" />
  <property name="dash.cooldown" type="int" default="24" />
  <property name="hurt.hearts" type="int" default="0" />
 </objecttype>
 <objecttype name="key" color="#ffcb35">
  <property name="signal" type="string" default="" />
 </objecttype>
 <objecttype name="switch" color="#ffcb35">
  <property name="signal" type="string" default="" />
  <property name="steps" type="int" default="0" />
  <property name="toggle" type="bool" default="false" />
 </objecttype>
 <objecttype name="gate" color="#ffcb35">
  <property name="signal" type="string" default="" />
  <property name="inverted" type="bool" default="false" />
  <property name="count" type="int" default="1" />
 </objecttype>
 <objecttype name="breakable" color="#ffcb35">
  <property name="speed" type="float" default="-1" />
 </objecttype>
 <objecttype name="conveyor" color="#ffcb35">
  <property name="speed" type="float" default="3" />
 </objecttype>
 <objecttype name="crumble" color="#ffcb35">
  <property name="delay" type="int" default="30" />
  <property name="steps" type="int" default="180" />
 </objecttype>
 <objecttype name="spring" color="#ffcb35">
  <property name="speed" type="float" default="12" />
  <property name="direction" type="float" default="90" />
  <property name="keep" type="float" default="1" />
 </objecttype>
 <objecttype name="booster" color="#ffcb35">
  <property name="speed" type="float" default="30" />
  <property name="direction" type="float" default="0" />
 </objecttype>
 <objecttype name="zone" color="#2ba3c4">
  <property name="run.model" type="string" default="momentum" />
  <property name="run.acceleration" type="float" default="0.1" />
  <property name="run.fast_acceleration" type="float" default="0.2" />
  <property name="run.fast_threshold" type="float" default="10" />
  <property name="run.top_speed" type="float" default="30" />
  <property name="run.deceleration" type="float" default="0.2" />
  <property name="run.brake" type="float" default="0.6" />
  <property name="run.walk_speed" type="float" default="5" />
  <property name="run.run_key" type="bool" default="false" />
  <property name="run.slope_pull" type="float" default="0.125" />
  <property name="run.both_keys" type="string" default="first" />
  <property name="jump.speed" type="float" default="6.5" />
  <property name="jump.cut_speed" type="float" default="2" />
  <property name="jump.coyote_steps" type="int" default="6" />
  <property name="jump.buffer_steps" type="int" default="6" />
  <property name="jump.hang_speed" type="float" default="0" />
  <property name="jump.hang_gravity" type="float" default="0.5" />
  <property name="jump.air_jumps" type="int" default="0" />
  <property name="air.gravity" type="float" default="0.2" />
  <property name="air.fall_multiplier" type="float" default="2" />
  <property name="air.max_fall_speed" type="float" default="16" />
  <property name="air.max_launch_speed" type="float" default="12" />
  <property name="air.control" type="float" default="1" />
  <property name="skid.flip" type="float" default="0" />
  <property name="skid.turn" type="float" default="0" />
  <property name="skid.windup_steps" type="int" default="12" />
  <property name="skid.rev_speed" type="float" default="0" />
  <property name="skid.rev_steps" type="int" default="24" />
  <property name="skid.grace_steps" type="int" default="4" />
  <property name="skid.leeway_steps" type="int" default="0" />
  <property name="wall.jump_speed" type="float" default="0" />
  <property name="wall.kick_speed" type="float" default="5" />
  <property name="wall.bounce" type="float" default="0.8" />
  <property name="wall.grace_steps" type="int" default="8" />
  <property name="wall.lock_steps" type="int" default="12" />
  <property name="wall.climb" type="bool" default="false" />
  <property name="wall.slide_speed" type="float" default="4" />
  <property name="slide.height" type="float" default="0" />
  <property name="slide.friction" type="float" default="0.05" />
  <property name="slide.slope_pull" type="float" default="1" />
  <property name="slide.top_speed" type="float" default="40" />
  <property name="slide.crawl_speed" type="float" default="3" />
  <property name="slide.grace_steps" type="int" default="6" />
  <property name="dive.speed" type="float" default="0" />
  <property name="dive.drop_steps" type="int" default="0" />
  <property name="ladder.speed" type="float" default="4" />
  <property name="ladder.pass_by" type="bool" default="false" />
  <property name="water.top_speed" type="float" default="5" />
  <property name="water.drag" type="float" default="0.5" />
  <property name="water.gravity" type="float" default="0.1" />
  <property name="water.sink_speed" type="float" default="1.5" />
  <property name="water.stroke_speed" type="float" default="3.5" />
  <property name="track.gravity" type="float" default="0.4" />
  <property name="track.min_speed" type="float" default="6" />
  <property name="track.lock_steps" type="int" default="30" />
  <property name="track.max_launch_speed" type="string" default="inf" />
  <property name="track.reach" type="float" default="12" />
  <property name="shoot.rate" type="float" default="0" />
  <property name="shoot.damage" type="int" default="1" />
  <property name="shoot.cooldown" type="int" default="10" />
  <property name="shoot.speed" type="float" default="0" />
  <property name="shoot.range" type="float" default="480" />
  <property name="strike.rate" type="float" default="0" />
  <property name="strike.damage" type="int" default="1" />
  <property name="strike.cooldown" type="int" default="16" />
  <property name="strike.reach" type="float" default="0" />
  <property name="strike.steps" type="int" default="8" />
  <property name="dash.speed" type="float" default="0" />
  <property name="dash.steps" type="int" default="10" />
  <property name="dash.keep" type="float" default="0.4" />
  <property name="dash.cooldown" type="int" default="24" />
 </objecttype>
 <objecttype name="room" color="#2ba3c4" />
 <objecttype name="ladder" color="#2ba3c4" />
 <objecttype name="track" color="#2ba3c4" />
 <objecttype name="water" color="#2ba3c4" />
 <objecttype name="platform" color="#ffcb35">
  <property name="path" type="object" default="0" />
  <property name="speed" type="float" default="2" />
  <property name="radius_x" type="float" default="0" />
  <property name="radius_y" type="float" default="0" />
  <property name="clockwise" type="bool" default="false" />
  <property name="phase" type="float" default="0" />
  <property name="one_way" type="bool" default="false" />
 </objecttype>
 <objecttype name="teleport" color="#ffcb35">
  <property name="to" type="object" default="0" />
 </objecttype>
 <objecttype name="door" color="#ffcb35">
  <property name="to" type="object" default="0" />
 </objecttype>
 <objecttype name="crate" color="#ffcb35">
  <property name="speed" type="float" default="2" />
 </objecttype>
 <objecttype name="npc" color="#ffcb35">
  <property name="signal" type="string" default="" />
  <property name="text" type="string" default="" />
 </objecttype>
 <objecttype name="walker" color="#ffcb35">
  <property name="health" type="int" default="1" />
  <property name="speed" type="float" default="1" />
  <property name="direction" type="float" default="180" />
  <property name="range" type="float" default="256" />
 </objecttype>
 <objecttype name="spiky" color="#ffcb35">
  <property name="health" type="int" default="1" />
  <property name="speed" type="float" default="1" />
  <property name="direction" type="float" default="180" />
  <property name="range" type="float" default="256" />
 </objecttype>
 <objecttype name="flyer" color="#ffcb35">
  <property name="path" type="object" default="0" />
  <property name="health" type="int" default="1" />
  <property name="speed" type="float" default="1.5" />
  <property name="phase" type="float" default="0" />
  <property name="bounce" type="float" default="8" />
 </objecttype>
 <objecttype name="chaser" color="#ffcb35">
  <property name="health" type="int" default="1" />
  <property name="speed" type="float" default="4" />
  <property name="range" type="float" default="320" />
 </objecttype>
 <objecttype name="cannon" color="#ffcb35">
  <property name="period" type="int" default="120" />
  <property name="delay" type="int" default="0" />
  <property name="speed" type="float" default="5" />
  <property name="direction" type="float" default="180" />
  <property name="gravity" type="float" default="0" />
  <property name="friction" type="float" default="0" />
  <property name="aims" type="bool" default="false" />
 </objecttype>
 <objecttype name="pursuer" color="#ffcb35">
  <property name="path" type="object" default="0" />
  <property name="signal" type="string" default="" />
  <property name="speed" type="float" default="6" />
  <property name="range" type="float" default="640" />
  <property name="delay" type="int" default="90" />
 </objecttype>
 <objecttype name="boss" color="#ffcb35">
  <property name="signal" type="string" default="" />
  <property name="range" type="float" default="384" />
  <property name="health" type="int" default="1" />
 </objecttype>
 <objecttype name="rival" color="#ffcb35">
  <property name="path" type="object" default="0" />
  <property name="trouble" type="string" default="barrel" />
  <property name="machine" type="string" default="" />
  <property name="lines" type="string" default="" />
  <property name="joins" type="float" default="0" />
 </objecttype>
 <objecttype name="big_drill" color="#ffcb35">
  <property name="to" type="object" default="0" />
  <property name="speed" type="float" default="16" />
  <property name="range" type="float" default="300" />
 </objecttype>
 <objecttype name="drill_fodder" color="#ffcb35" />
 <objecttype name="rockfall" color="#ffcb35">
  <property name="drop" type="float" default="512" />
  <property name="range" type="float" default="1100" />
  <property name="steps" type="int" default="20" />
  <property name="from_sky" type="bool" default="false" />
 </objecttype>
 <objecttype name="flagship" color="#ffcb35">
  <property name="path" type="object" default="0" />
  <property name="signal" type="string" default="" />
  <property name="trouble" type="string" default="tacks" />
  <property name="move" type="string" default="slide" />
  <property name="hits" type="int" default="3" />
  <property name="chances" type="int" default="4" />
  <property name="last" type="bool" default="false" />
 </objecttype>
</objecttypes>
