<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="props" tilewidth="320" tileheight="272" tilecount="22" columns="0">
 <tile id="0" type="npc">
  <image width="48" height="32" source="props/gran-0.png" />
  <animation>
   <frame tileid="0" duration="600" />
   <frame tileid="1" duration="600" />
  </animation>
 </tile>
 <tile id="1">
  <image width="48" height="32" source="props/gran-1.png" />
 </tile>
 <tile id="2" type="npc">
  <image width="48" height="32" source="props/pike-0.png" />
  <animation>
   <frame tileid="2" duration="600" />
   <frame tileid="3" duration="600" />
  </animation>
 </tile>
 <tile id="3">
  <image width="48" height="32" source="props/pike-1.png" />
 </tile>
 <tile id="4" type="npc">
  <image width="48" height="32" source="props/sexton-0.png" />
  <animation>
   <frame tileid="4" duration="600" />
   <frame tileid="5" duration="600" />
  </animation>
 </tile>
 <tile id="5">
  <image width="48" height="32" source="props/sexton-1.png" />
 </tile>
 <tile id="6" type="npc">
  <image width="48" height="32" source="props/owl-0.png" />
  <animation>
   <frame tileid="6" duration="600" />
   <frame tileid="7" duration="600" />
  </animation>
 </tile>
 <tile id="7">
  <image width="48" height="32" source="props/owl-1.png" />
 </tile>
 <tile id="8" type="npc">
  <image width="48" height="32" source="props/cat-0.png" />
  <animation>
   <frame tileid="8" duration="600" />
   <frame tileid="9" duration="600" />
  </animation>
 </tile>
 <tile id="9">
  <image width="48" height="32" source="props/cat-1.png" />
 </tile>
 <tile id="10">
  <image width="112" height="96" source="props/cottage.png" />
 </tile>
 <tile id="11">
  <image width="144" height="96" source="props/inn.png" />
 </tile>
 <tile id="12">
  <image width="96" height="64" source="props/well.png" />
 </tile>
 <tile id="13">
  <image width="16" height="32" source="props/headstone.png" />
 </tile>
 <tile id="14">
  <image width="16" height="32" source="props/cross.png" />
 </tile>
 <tile id="15">
  <image width="112" height="112" source="props/dead-tree.png" />
 </tile>
 <tile id="16">
  <image width="176" height="96" source="props/leaves.png" />
 </tile>
 <tile id="17">
  <image width="320" height="208" source="props/wreck.png" />
 </tile>
 <tile id="18">
  <image width="48" height="96" source="props/stained-glass.png" />
 </tile>
 <tile id="19">
  <image width="48" height="96" source="props/window.png" />
 </tile>
 <tile id="20">
  <image width="64" height="272" source="props/glazing.png" />
 </tile>
 <tile id="21">
  <image width="48" height="16" source="props/vent.png" />
 </tile>
</tileset>
