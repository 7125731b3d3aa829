<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="garden-decor" tilewidth="224" tileheight="192" tilecount="16" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="garden/decor/tree-0.png" width="224" height="160" />
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="garden/decor/tree-1.png" width="224" height="192" />
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="garden/decor/bush-0.png" width="96" height="32" />
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="garden/decor/bush-1.png" width="96" height="32" />
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="garden/decor/tuft-0.png" width="32" height="32" />
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="garden/decor/tuft-1.png" width="32" height="32" />
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="garden/decor/flower-0.png" width="32" height="32" />
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="garden/decor/flower-1.png" width="32" height="32" />
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="garden/decor/flower-2.png" width="32" height="32" />
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="garden/decor/flower-3.png" width="32" height="32" />
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="garden/decor/relic-0.png" width="64" height="64" />
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="garden/decor/lily-0.png" width="32" height="32" />
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="12" duration="90" />
   <frame tileid="13" duration="90" />
   <frame tileid="14" duration="90" />
   <frame tileid="15" duration="90" />
  </animation>
  <image source="garden/decor/fountain-0.png" width="64" height="64" />
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="garden/decor/fountain-1.png" width="64" height="64" />
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="garden/decor/fountain-2.png" width="64" height="64" />
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="garden/decor/fountain-3.png" width="64" height="64" />
 </tile>
</tileset>
