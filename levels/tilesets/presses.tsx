<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="presses" tilewidth="320" tileheight="448" tilecount="4" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="platform">
  <image source="presses/press.png" width="128" height="128" />
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="presses/press-frame.png" width="192" height="320" />
 </tile>
 <tile id="2" type="platform">
  <image source="presses/great-press.png" width="256" height="256" />
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="presses/great-press-frame.png" width="320" height="448" />
 </tile>
</tileset>
