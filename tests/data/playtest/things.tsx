<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="256" tileheight="192" tilecount="31" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="spawn">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="48" height="76" source="blank-48x76.png" />
 </tile>
 <tile id="1" type="goal">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="128" height="160" source="blank-128x160.png" />
 </tile>
 <tile id="2" type="checkpoint">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="96" source="blank-32x96.png" />
 </tile>
 <tile id="3" type="ring">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="blank-32x32.png" />
 </tile>
 <tile id="4" type="sign">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="48" height="52" source="blank-48x52.png" />
 </tile>
 <tile id="5" type="spring">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="blank-32x32.png" />
 </tile>
 <tile id="6" type="booster">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="64" height="32" source="blank-64x32.png" />
 </tile>
 <tile id="7" type="platform">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="128" height="24" source="blank-128x24.png" />
 </tile>
 <tile id="8" type="breakable">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="64" height="96" source="blank-64x96.png" />
 </tile>
 <tile id="9" type="walker">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="48" height="32" source="blank-48x32.png" />
 </tile>
 <tile id="10" type="cannon">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="48" height="32" source="blank-48x32.png" />
 </tile>
 <tile id="11" type="hazard">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="blank-32x32.png" />
 </tile>
 <tile id="12" type="spring">
  <properties>
   <property name="direction" type="float" value="180" />
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="blank-32x32.png" />
 </tile>
 <tile id="13" type="spring">
  <properties>
   <property name="direction" type="float" value="0" />
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="blank-32x32.png" />
 </tile>
 <tile id="14" type="booster">
  <properties>
   <property name="direction" type="float" value="180" />
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="64" height="32" source="blank-64x32.png" />
 </tile>
 <tile id="15" type="cannon">
  <properties>
   <property name="direction" type="float" value="0" />
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="48" height="32" source="blank-48x32.png" />
 </tile>
 <tile id="16" type="spring">
  <properties>
   <property name="direction" type="float" value="45" />
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="blank-32x32.png" />
 </tile>
 <tile id="17" type="spring">
  <properties>
   <property name="direction" type="float" value="135" />
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="blank-32x32.png" />
 </tile>
 <tile id="18" type="spring">
  <properties>
   <property name="direction" type="float" value="270" />
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="32" source="blank-32x32.png" />
 </tile>
 <tile id="19" type="key">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="48" source="blank-32x48.png" />
 </tile>
 <tile id="20" type="switch">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="56" height="56" source="blank-56x56.png" />
 </tile>
 <tile id="21" type="gate">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="128" source="blank-32x128.png" />
 </tile>
 <tile id="22" type="crumble">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="96" height="32" source="blank-96x32.png" />
 </tile>
 <tile id="23" type="conveyor">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="96" height="32" source="blank-96x32.png" />
 </tile>
 <tile id="24" type="teleport">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="56" height="80" source="blank-56x80.png" />
 </tile>
 <tile id="25" type="carrot">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="32" height="48" source="blank-32x48.png" />
 </tile>
 <tile id="26" type="flyer">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="48" height="36" source="blank-48x36.png" />
 </tile>
 <tile id="27" type="spiky">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="48" height="52" source="blank-48x52.png" />
 </tile>
 <tile id="28" type="chaser">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="48" height="40" source="blank-48x40.png" />
 </tile>
 <tile id="29" type="pursuer">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="256" height="192" source="blank-256x192.png" />
 </tile>
 <tile id="30" type="boss">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
  <image width="112" height="96" source="blank-112x96.png" />
 </tile>
</tileset>