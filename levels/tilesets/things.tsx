<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="256" tileheight="192" tilecount="38" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="spawn">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="48" height="76" source="things/spawn.png" />
 </tile>
 <tile id="1" type="goal">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="128" height="160" source="things/goal.png" />
 </tile>
 <tile id="2" type="checkpoint">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="96" source="things/checkpoint.png" />
 </tile>
 <tile id="3" type="ring">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="things/ring.png" />
 </tile>
 <tile id="4" type="sign">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="48" height="52" source="things/sign.png" />
 </tile>
 <tile id="5" type="spring">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="things/spring.png" />
 </tile>
 <tile id="6" type="booster">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="64" height="32" source="things/booster.png" />
 </tile>
 <tile id="7" type="platform">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="128" height="24" source="things/platform.png" />
 </tile>
 <tile id="8" type="breakable">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="64" height="96" source="things/breakable.png" />
 </tile>
 <tile id="9" type="walker">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="48" height="32" source="things/walker.png" />
 </tile>
 <tile id="10" type="cannon">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="48" height="32" source="things/cannon.png" />
 </tile>
 <tile id="11" type="hazard">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="things/hazard.png" />
 </tile>
 <tile id="12" type="spring">
  <properties>
   <property name="direction" type="float" value="180" />
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="things/spring_left.png" />
 </tile>
 <tile id="13" type="spring">
  <properties>
   <property name="direction" type="float" value="0" />
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="things/spring_right.png" />
 </tile>
 <tile id="14" type="booster">
  <properties>
   <property name="direction" type="float" value="180" />
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="64" height="32" source="things/booster_left.png" />
 </tile>
 <tile id="15" type="cannon">
  <properties>
   <property name="direction" type="float" value="0" />
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="48" height="32" source="things/cannon_right.png" />
 </tile>
 <tile id="16" type="spring">
  <properties>
   <property name="direction" type="float" value="45" />
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="things/spring_up_right.png" />
 </tile>
 <tile id="17" type="spring">
  <properties>
   <property name="direction" type="float" value="135" />
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="things/spring_up_left.png" />
 </tile>
 <tile id="18" type="spring">
  <properties>
   <property name="direction" type="float" value="270" />
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="things/spring_down.png" />
 </tile>
 <tile id="19" type="key">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="48" source="things/key.png" />
 </tile>
 <tile id="20" type="switch">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="56" height="56" source="things/switch.png" />
 </tile>
 <tile id="21" type="gate">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="128" source="things/gate.png" />
 </tile>
 <tile id="22" type="crumble">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="96" height="32" source="things/crumble.png" />
 </tile>
 <tile id="23" type="conveyor">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="96" height="32" source="things/conveyor.png" />
 </tile>
 <tile id="24" type="teleport">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="56" height="80" source="things/teleport.png" />
 </tile>
 <tile id="25" type="carrot">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="48" source="things/carrot.png" />
 </tile>
 <tile id="26" type="flyer">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="48" height="36" source="things/flyer.png" />
 </tile>
 <tile id="27" type="spiky">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="48" height="52" source="things/spiky.png" />
 </tile>
 <tile id="28" type="chaser">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="48" height="40" source="things/chaser.png" />
 </tile>
 <tile id="29" type="pursuer">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="256" height="192" source="things/pursuer.png" />
 </tile>
 <tile id="30" type="boss">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="112" height="96" source="things/boss.png" />
 </tile>
 <tile id="31" type="heart">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="things/heart.png" />
 </tile>
 <tile id="32" type="item">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="things/item.png" />
 </tile>
 <tile id="33" type="powerup">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="48" height="48" source="things/powerup.png" />
 </tile>
 <tile id="34" type="crate">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="things/crate.png" />
 </tile>
 <tile id="35" type="door">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="56" height="80" source="things/door.png" />
 </tile>
 <tile id="36" type="npc">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="80" height="56" source="things/npc.png" />
 </tile>
 <tile id="37" type="rival">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="80" height="92" source="things/rival.png" />
 </tile>
</tileset>
