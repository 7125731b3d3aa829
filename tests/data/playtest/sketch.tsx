<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="sketch" tilewidth="32" tileheight="32" tilecount="32" columns="8">
 <image source="blank-256x128.png" width="256" height="128" />
 <tile id="1" type="one_way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="12" />
  </objectgroup>
 </tile>
 <tile id="2" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="4" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="3" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="4" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="5" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="16" y="4" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="6" type="ladder">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7" type="water">
  <properties>
   <property name="sprite" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="back_wall">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="16">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="20">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <properties>
   <property name="ice" type="bool" value="true" />
   <property name="run.deceleration" type="float" value="0.02" />
   <property name="run.brake" type="float" value="0.1" />
  </properties>
 </tile>
 <tile id="24">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="28">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="30">
  <properties>
   <property name="ice" type="bool" value="true" />
   <property name="run.deceleration" type="float" value="0.02" />
   <property name="run.brake" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <properties>
   <property name="ice" type="bool" value="true" />
   <property name="run.deceleration" type="float" value="0.02" />
   <property name="run.brake" type="float" value="0.1" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
</tileset>