<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="forest-decor" tilewidth="288" tileheight="256" tilecount="44" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/tree-0.png" width="224" height="256" />
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/tree-1.png" width="224" height="192" />
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/tree-2.png" width="128" height="256" />
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/tree-3.png" width="160" height="224" />
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/bush-0.png" width="64" height="32" />
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/bush-1.png" width="96" height="64" />
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/bush-2.png" width="128" height="64" />
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/tuft-0.png" width="32" height="32" />
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/tuft-1.png" width="32" height="32" />
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/tuft-2.png" width="32" height="32" />
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/flower-0.png" width="32" height="32" />
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/flower-1.png" width="32" height="32" />
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/flower-2.png" width="32" height="64" />
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/vine-0.png" width="32" height="64" />
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/vine-1.png" width="32" height="96" />
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/vine-2.png" width="32" height="128" />
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/relic-0.png" width="128" height="64" />
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/relic-1.png" width="64" height="128" />
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/stone-0.png" width="64" height="32" />
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/stone-1.png" width="96" height="32" />
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/fossil-0.png" width="32" height="32" />
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/fossil-1.png" width="96" height="32" />
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/fern-0.png" width="192" height="96" />
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/fern-1.png" width="256" height="128" />
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/fern-2.png" width="288" height="160" />
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="25" duration="90" />
   <frame tileid="26" duration="90" />
   <frame tileid="27" duration="90" />
   <frame tileid="28" duration="90" />
  </animation>
  <image source="forest/decor/brink-0.png" width="64" height="64" />
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/brink-1.png" width="64" height="64" />
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/brink-2.png" width="64" height="64" />
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/brink-3.png" width="64" height="64" />
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="29" duration="90" />
   <frame tileid="30" duration="90" />
   <frame tileid="31" duration="90" />
   <frame tileid="32" duration="90" />
  </animation>
  <image source="forest/decor/fall-0.png" width="64" height="64" />
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/fall-1.png" width="64" height="64" />
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/fall-2.png" width="64" height="64" />
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/fall-3.png" width="64" height="64" />
 </tile>
 <tile id="33">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="33" duration="90" />
   <frame tileid="34" duration="90" />
   <frame tileid="35" duration="90" />
   <frame tileid="36" duration="90" />
  </animation>
  <image source="forest/decor/spray-0.png" width="64" height="64" />
 </tile>
 <tile id="34">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/spray-1.png" width="64" height="64" />
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/spray-2.png" width="64" height="64" />
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/spray-3.png" width="64" height="64" />
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="37" duration="90" />
   <frame tileid="38" duration="90" />
   <frame tileid="39" duration="90" />
   <frame tileid="40" duration="90" />
  </animation>
  <image source="forest/decor/waves-0.png" width="64" height="32" />
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/waves-1.png" width="64" height="32" />
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/waves-2.png" width="64" height="32" />
 </tile>
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/waves-3.png" width="64" height="32" />
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/water-0.png" width="32" height="32" />
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/cliff-0.png" width="192" height="128" />
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="forest/decor/cliff-1.png" width="192" height="128" />
 </tile>
</tileset>
