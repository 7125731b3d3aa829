<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="128" tileheight="160" tilecount="19" columns="0">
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
</tileset>
