<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ground" tilewidth="16" tileheight="16" tilecount="6" columns="6">
 <image source="ground.png" width="96" height="16" />
 <tile id="1" type="one_way">
  <objectgroup>
   <object x="0" y="0" width="16" height="5" id="1" />
  </objectgroup>
 </tile>
 <tile id="2" type="hazard">
  <objectgroup>
   <object x="2" y="9" width="12" height="7" id="1" />
  </objectgroup>
 </tile>
 <tile id="3" type="hazard">
  <objectgroup>
   <object x="2" y="0" width="12" height="7" id="1" />
  </objectgroup>
 </tile>
 <tile id="4" type="solid">
  <objectgroup>
   <object x="0" y="13" width="16" height="3" id="1" />
  </objectgroup>
 </tile>
 <tile id="5" type="back_wall" />
</tileset>
