<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="playground" tilewidth="32" tileheight="32" tilecount="576" columns="48">
 <image source="playground/tiles.png" width="1536" height="384" />
 <tile id="0" type="one_way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="12" />
  </objectgroup>
 </tile>
 <tile id="1" type="one_way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="12" />
  </objectgroup>
 </tile>
 <tile id="2" type="one_way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="12" />
  </objectgroup>
 </tile>
 <tile id="3" type="one_way">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="12" />
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="7" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="4" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="8" type="hazard">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="48">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="51">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="61">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="62">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="63">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="64">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="96" probability="0" />
 <tile id="97" probability="0" />
 <tile id="98" probability="0" />
 <tile id="99" probability="0" />
 <tile id="100" probability="0" />
 <tile id="101" probability="0" />
 <tile id="102" probability="0" />
 <tile id="103" probability="0" />
 <tile id="104" probability="0" />
 <tile id="105" probability="0" />
 <tile id="106" probability="0" />
 <tile id="107" probability="0" />
 <tile id="108" probability="0" />
 <tile id="109" probability="0" />
 <tile id="110" probability="0" />
 <tile id="111" probability="0" />
 <tile id="112" probability="0" />
 <tile id="113" probability="0" />
 <tile id="114" probability="0" />
 <tile id="115" probability="0" />
 <tile id="116" probability="0" />
 <tile id="117" probability="0" />
 <tile id="118" probability="0" />
 <tile id="119" probability="0" />
 <tile id="120" probability="0" />
 <tile id="121" probability="0" />
 <tile id="122">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="123">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="124">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="125">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="126">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="127">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="432">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="481">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="498">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="515">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="527">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="534">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="535">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="ground" type="mixed" tile="96">
   <wangcolor name="ground" color="#ffcb35" tile="-1" probability="1" />
   <wangtile tileid="96" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="97" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="98" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="99" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="100" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="101" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="102" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="103" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="104" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="105" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="106" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="107" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="108" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="109" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="110" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="111" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="112" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="113" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="114" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="115" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="116" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="117" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="118" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="119" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="120" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="121" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="144" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="145" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="146" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="147" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="148" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="149" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="150" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="151" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="152" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="153" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="154" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="155" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="156" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="157" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="158" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="159" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="160" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="161" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="162" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="163" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="164" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="165" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="166" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="167" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="168" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="169" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="170" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="171" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="172" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="173" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="174" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="175" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="176" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="177" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="178" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="179" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="180" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="181" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="182" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="183" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="184" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="185" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="186" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="187" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="188" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="189" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="192" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="193" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="194" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="195" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="196" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="197" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="198" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="199" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="200" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="201" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="202" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="203" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="204" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="205" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="206" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="207" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="208" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="209" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="210" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="211" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="212" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="213" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="214" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="215" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="216" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="217" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="218" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="219" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="220" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="221" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="222" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="223" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="224" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="225" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="226" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="227" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="228" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="229" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="230" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="231" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="232" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="233" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="234" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="235" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="236" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="237" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="240" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="241" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="242" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="243" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="244" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="245" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="246" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="247" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="248" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="249" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="250" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="251" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="252" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="253" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="254" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="255" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="256" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="257" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="258" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="259" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="260" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="261" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="262" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="263" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="264" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="265" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="266" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="267" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="268" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="269" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="270" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="271" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="272" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="273" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="274" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="275" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="276" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="277" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="278" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="279" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="280" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="281" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="282" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="283" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="284" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="285" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="288" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="289" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="290" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="291" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="292" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="293" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="294" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="295" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="296" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="297" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="298" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="299" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="300" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="301" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="302" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="303" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="304" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="305" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="306" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="307" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="308" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="309" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="310" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="311" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="312" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="313" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="314" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="315" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="316" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="317" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="318" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="319" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="320" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="321" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="322" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="323" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="324" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="325" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="326" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="327" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="328" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="329" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="330" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="331" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="332" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="333" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="336" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="337" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="338" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="339" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="340" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="341" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="342" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="343" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="344" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="345" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="346" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="347" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="348" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="349" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="350" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="351" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="352" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="353" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="354" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="355" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="356" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="357" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="358" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="359" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="360" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="361" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="362" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="363" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="364" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="365" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="366" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="367" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="368" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="369" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="370" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="371" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="372" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="373" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="374" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="375" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="376" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="377" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="378" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="379" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="380" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="381" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="384" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="385" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="386" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="387" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="388" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="389" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="390" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="391" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="392" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="393" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="394" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="395" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="396" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="397" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="398" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="399" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="400" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="401" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="402" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="403" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="404" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="405" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="406" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="407" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="408" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="409" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="410" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="411" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="412" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="413" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="414" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="415" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="416" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="417" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="418" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="419" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="420" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="421" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="422" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="423" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="424" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="425" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="426" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="427" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="428" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="429" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
