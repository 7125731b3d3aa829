<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="landmarks" tilewidth="480" tileheight="480" tilecount="49" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/start-banner.png" width="384" height="288" />
 </tile>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/beach-huts.png" width="352" height="160" />
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/sailing-boat.png" width="256" height="256" />
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/parasol.png" width="224" height="160" />
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/lighthouse.png" width="384" height="416" />
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/wreck.png" width="480" height="320" />
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/gull-nests.png" width="160" height="192" />
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/headframe.png" width="384" height="352" />
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/mine-cart.png" width="224" height="160" />
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/timbering.png" width="288" height="224" />
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/hanging-lamps.png" width="288" height="192" />
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/great-crystal.png" width="288" height="224" />
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/broken-bridge.png" width="256" height="320" />
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/great-bones.png" width="448" height="160" />
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/totem.png" width="192" height="256" />
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/water-tower.png" width="288" height="320" />
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/belfry.png" width="256" height="288" />
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/stained-window.png" width="224" height="288" />
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/old-banner.png" width="128" height="224" />
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/great-roots.png" width="320" height="384" />
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/owl-statue.png" width="128" height="224" />
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/fox-statue.png" width="192" height="256" />
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/frog-statue.png" width="192" height="224" />
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/brazier.png" width="160" height="224" />
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/temple-arch.png" width="320" height="352" />
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/windmill.png" width="352" height="416" />
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/barn.png" width="352" height="288" />
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/haystacks.png" width="256" height="160" />
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/scarecrow.png" width="160" height="192" />
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/big-wheel.png" width="384" height="448" />
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/big-top.png" width="352" height="256" />
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/pennants.png" width="384" height="224" />
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/balloon.png" width="160" height="256" />
 </tile>
 <tile id="33">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/great-clock.png" width="256" height="448" />
 </tile>
 <tile id="34">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/hourglass.png" width="192" height="256" />
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/pendulum.png" width="160" height="384" />
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/orrery.png" width="224" height="256" />
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/boiler.png" width="352" height="384" />
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/gears.png" width="352" height="288" />
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/chimneys.png" width="384" height="480" />
 </tile>
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/crane.png" width="448" height="352" />
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/pipework.png" width="384" height="320" />
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/siren.png" width="224" height="320" />
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/billboard-steady.png" width="352" height="256" />
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/billboard-nap.png" width="352" height="256" />
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/tortoise-statue.png" width="192" height="256" />
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/grandstand.png" width="448" height="288" />
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/finish-arch.png" width="416" height="352" />
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
  <image source="landmarks/trophy.png" width="192" height="224" />
 </tile>
</tileset>
