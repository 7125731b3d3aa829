<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="cavern" tilewidth="32" tileheight="32" tilecount="2448" columns="48">
 <image source="cavern/tiles.png" width="1536" height="1632" />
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
 <tile id="432" probability="0" />
 <tile id="433" probability="0" />
 <tile id="434" probability="0" />
 <tile id="435" probability="0" />
 <tile id="436" probability="0" />
 <tile id="437" probability="0" />
 <tile id="438" probability="0" />
 <tile id="439" probability="0" />
 <tile id="440" probability="0" />
 <tile id="441" probability="0" />
 <tile id="442" probability="0" />
 <tile id="443" probability="0" />
 <tile id="444" probability="0" />
 <tile id="445" probability="0" />
 <tile id="446" probability="0" />
 <tile id="447" probability="0" />
 <tile id="448" probability="0" />
 <tile id="449" probability="0" />
 <tile id="450" probability="0" />
 <tile id="451" probability="0" />
 <tile id="452" probability="0" />
 <tile id="453" probability="0" />
 <tile id="454" probability="0" />
 <tile id="455" probability="0" />
 <tile id="456" probability="0" />
 <tile id="457" probability="0" />
 <tile id="458" probability="0" />
 <tile id="459" probability="0" />
 <tile id="460" probability="0" />
 <tile id="461" probability="0" />
 <tile id="462" probability="0" />
 <tile id="463" probability="0" />
 <tile id="464" probability="0" />
 <tile id="465" probability="0" />
 <tile id="466" probability="0" />
 <tile id="467" probability="0" />
 <tile id="468" probability="0" />
 <tile id="469" probability="0" />
 <tile id="470" probability="0" />
 <tile id="471" probability="0" />
 <tile id="472" probability="0" />
 <tile id="473" probability="0" />
 <tile id="474" probability="0" />
 <tile id="475" probability="0" />
 <tile id="476" probability="0" />
 <tile id="477" probability="0" />
 <tile id="478" probability="0" />
 <tile id="479" probability="0" />
 <tile id="480" probability="0" />
 <tile id="481" probability="0" />
 <tile id="482" probability="0" />
 <tile id="483" probability="0" />
 <tile id="484" probability="0" />
 <tile id="485" probability="0" />
 <tile id="486" probability="0" />
 <tile id="487" probability="0" />
 <tile id="488" probability="0" />
 <tile id="489" probability="0" />
 <tile id="490" probability="0" />
 <tile id="491" probability="0" />
 <tile id="492" probability="0" />
 <tile id="493" probability="0" />
 <tile id="494" probability="0" />
 <tile id="495" probability="0" />
 <tile id="496" probability="0" />
 <tile id="497" probability="0" />
 <tile id="498" probability="0" />
 <tile id="499" probability="0" />
 <tile id="500" probability="0" />
 <tile id="501" probability="0" />
 <tile id="502" probability="0" />
 <tile id="503" probability="0" />
 <tile id="504" probability="0" />
 <tile id="505" probability="0" />
 <tile id="506" probability="0" />
 <tile id="507" probability="0" />
 <tile id="508" probability="0" />
 <tile id="509" probability="0" />
 <tile id="510" probability="0" />
 <tile id="511" probability="0" />
 <tile id="512" probability="0" />
 <tile id="513" probability="0" />
 <tile id="514" probability="0" />
 <tile id="515" probability="0" />
 <tile id="516" probability="0" />
 <tile id="517" probability="0" />
 <tile id="518" probability="0" />
 <tile id="519" probability="0" />
 <tile id="520" probability="0" />
 <tile id="521" probability="0" />
 <tile id="522" probability="0" />
 <tile id="523" probability="0" />
 <tile id="524" probability="0" />
 <tile id="525" probability="0" />
 <tile id="526" probability="0" />
 <tile id="527" probability="0" />
 <tile id="528" probability="0" />
 <tile id="529" probability="0" />
 <tile id="530" probability="0" />
 <tile id="531" probability="0" />
 <tile id="532" probability="0" />
 <tile id="533" probability="0" />
 <tile id="534" probability="0" />
 <tile id="535" probability="0" />
 <tile id="536" probability="0" />
 <tile id="537" probability="0" />
 <tile id="538" probability="0" />
 <tile id="539" probability="0" />
 <tile id="540" probability="0" />
 <tile id="541" probability="0" />
 <tile id="542" probability="0" />
 <tile id="543" probability="0" />
 <tile id="544" probability="0" />
 <tile id="545" probability="0" />
 <tile id="546" probability="0" />
 <tile id="547" probability="0" />
 <tile id="548" probability="0" />
 <tile id="549" probability="0" />
 <tile id="550" probability="0" />
 <tile id="551" probability="0" />
 <tile id="552" probability="0" />
 <tile id="553" probability="0" />
 <tile id="554" probability="0" />
 <tile id="555" probability="0" />
 <tile id="556" probability="0" />
 <tile id="557" probability="0" />
 <tile id="558" probability="0" />
 <tile id="559" probability="0" />
 <tile id="560" probability="0" />
 <tile id="561" probability="0" />
 <tile id="562" probability="0" />
 <tile id="563" probability="0" />
 <tile id="564" probability="0" />
 <tile id="565" probability="0" />
 <tile id="566" probability="0" />
 <tile id="567" probability="0" />
 <tile id="568" probability="0" />
 <tile id="569" probability="0" />
 <tile id="570" probability="0" />
 <tile id="571" probability="0" />
 <tile id="572" probability="0" />
 <tile id="573" probability="0" />
 <tile id="574" probability="0" />
 <tile id="575" probability="0" />
 <tile id="576" probability="0" />
 <tile id="577" probability="0" />
 <tile id="578" probability="0" />
 <tile id="579" probability="0" />
 <tile id="580" probability="0" />
 <tile id="581" probability="0" />
 <tile id="582" probability="0" />
 <tile id="583" probability="0" />
 <tile id="584" probability="0" />
 <tile id="585" probability="0" />
 <tile id="586" probability="0" />
 <tile id="587" probability="0" />
 <tile id="588" probability="0" />
 <tile id="589" probability="0" />
 <tile id="590" probability="0" />
 <tile id="591" probability="0" />
 <tile id="592" probability="0" />
 <tile id="593" probability="0" />
 <tile id="594" probability="0" />
 <tile id="595" probability="0" />
 <tile id="596" probability="0" />
 <tile id="597" probability="0" />
 <tile id="598" probability="0" />
 <tile id="599" probability="0" />
 <tile id="600" probability="0" />
 <tile id="601" probability="0" />
 <tile id="602" probability="0" />
 <tile id="603" probability="0" />
 <tile id="604" probability="0" />
 <tile id="605" probability="0" />
 <tile id="606" probability="0" />
 <tile id="607" probability="0" />
 <tile id="608" probability="0" />
 <tile id="609" probability="0" />
 <tile id="610" probability="0" />
 <tile id="611" probability="0" />
 <tile id="612" probability="0" />
 <tile id="613" probability="0" />
 <tile id="614" probability="0" />
 <tile id="615" probability="0" />
 <tile id="616" probability="0" />
 <tile id="617" probability="0" />
 <tile id="618" probability="0" />
 <tile id="619" probability="0" />
 <tile id="620" probability="0" />
 <tile id="621" probability="0" />
 <tile id="622" probability="0" />
 <tile id="623" probability="0" />
 <tile id="624" probability="0" />
 <tile id="625" probability="0" />
 <tile id="626" probability="0" />
 <tile id="627" probability="0" />
 <tile id="628" probability="0" />
 <tile id="629" probability="0" />
 <tile id="630" probability="0" />
 <tile id="631" probability="0" />
 <tile id="632" probability="0" />
 <tile id="633" probability="0" />
 <tile id="634" probability="0" />
 <tile id="635" probability="0" />
 <tile id="636" probability="0" />
 <tile id="637" probability="0" />
 <tile id="638" probability="0" />
 <tile id="639" probability="0" />
 <tile id="640" probability="0" />
 <tile id="641" probability="0" />
 <tile id="642" probability="0" />
 <tile id="643" probability="0" />
 <tile id="644" probability="0" />
 <tile id="645" probability="0" />
 <tile id="646" probability="0" />
 <tile id="647" probability="0" />
 <tile id="648" probability="0" />
 <tile id="649" probability="0" />
 <tile id="650" probability="0" />
 <tile id="651" probability="0" />
 <tile id="652" probability="0" />
 <tile id="653" probability="0" />
 <tile id="654" probability="0" />
 <tile id="655" probability="0" />
 <tile id="656" probability="0" />
 <tile id="657" probability="0" />
 <tile id="658" probability="0" />
 <tile id="659" probability="0" />
 <tile id="660" probability="0" />
 <tile id="661" probability="0" />
 <tile id="662" probability="0" />
 <tile id="663" probability="0" />
 <tile id="664" probability="0" />
 <tile id="665" probability="0" />
 <tile id="666" probability="0" />
 <tile id="667" probability="0" />
 <tile id="668" probability="0" />
 <tile id="669" probability="0" />
 <tile id="670" probability="0" />
 <tile id="671" probability="0" />
 <tile id="672" probability="0" />
 <tile id="673" probability="0" />
 <tile id="674" probability="0" />
 <tile id="675" probability="0" />
 <tile id="676" probability="0" />
 <tile id="677" probability="0" />
 <tile id="678" probability="0" />
 <tile id="679" probability="0" />
 <tile id="680" probability="0" />
 <tile id="681" probability="0" />
 <tile id="682" probability="0" />
 <tile id="683" probability="0" />
 <tile id="684" probability="0" />
 <tile id="685" probability="0" />
 <tile id="686" probability="0" />
 <tile id="687" probability="0" />
 <tile id="688" probability="0" />
 <tile id="689" probability="0" />
 <tile id="690" probability="0" />
 <tile id="691" probability="0" />
 <tile id="692" probability="0" />
 <tile id="693" probability="0" />
 <tile id="694" probability="0" />
 <tile id="695" probability="0" />
 <tile id="696" probability="0" />
 <tile id="697" probability="0" />
 <tile id="698" probability="0" />
 <tile id="699" probability="0" />
 <tile id="700" probability="0" />
 <tile id="701" probability="0" />
 <tile id="702" probability="0" />
 <tile id="703" probability="0" />
 <tile id="704" probability="0" />
 <tile id="705" probability="0" />
 <tile id="706" probability="0" />
 <tile id="707" probability="0" />
 <tile id="708" probability="0" />
 <tile id="709" probability="0" />
 <tile id="710" probability="0" />
 <tile id="711" probability="0" />
 <tile id="712" probability="0" />
 <tile id="713" probability="0" />
 <tile id="714" probability="0" />
 <tile id="715" probability="0" />
 <tile id="716" probability="0" />
 <tile id="717" probability="0" />
 <tile id="718" probability="0" />
 <tile id="719" probability="0" />
 <tile id="720" probability="0" />
 <tile id="721" probability="0" />
 <tile id="722" probability="0" />
 <tile id="723" probability="0" />
 <tile id="724" probability="0" />
 <tile id="725" probability="0" />
 <tile id="726" probability="0" />
 <tile id="727" probability="0" />
 <tile id="728" probability="0" />
 <tile id="729" probability="0" />
 <tile id="730" probability="0" />
 <tile id="731" probability="0" />
 <tile id="732" probability="0" />
 <tile id="733" probability="0" />
 <tile id="734" probability="0" />
 <tile id="735" probability="0" />
 <tile id="736" probability="0" />
 <tile id="737" probability="0" />
 <tile id="738" probability="0" />
 <tile id="739" probability="0" />
 <tile id="740" probability="0" />
 <tile id="741" probability="0" />
 <tile id="742" probability="0" />
 <tile id="743" probability="0" />
 <tile id="744" probability="0" />
 <tile id="745" probability="0" />
 <tile id="746" probability="0" />
 <tile id="747" probability="0" />
 <tile id="748" probability="0" />
 <tile id="749" probability="0" />
 <tile id="750" probability="0" />
 <tile id="751" probability="0" />
 <tile id="752" probability="0" />
 <tile id="753" probability="0" />
 <tile id="754" probability="0" />
 <tile id="755" probability="0" />
 <tile id="756" probability="0" />
 <tile id="757" probability="0" />
 <tile id="758" probability="0" />
 <tile id="759" probability="0" />
 <tile id="760" probability="0" />
 <tile id="761" probability="0" />
 <tile id="762" probability="0" />
 <tile id="763" probability="0" />
 <tile id="764" probability="0" />
 <tile id="765" probability="0" />
 <tile id="766" probability="0" />
 <tile id="767" probability="0" />
 <tile id="768" probability="0" />
 <tile id="769" probability="0" />
 <tile id="770" probability="0" />
 <tile id="771" probability="0" />
 <tile id="772" probability="0" />
 <tile id="773" probability="0" />
 <tile id="774" probability="0" />
 <tile id="775" probability="0" />
 <tile id="776" probability="0" />
 <tile id="777" probability="0" />
 <tile id="778" probability="0" />
 <tile id="779" probability="0" />
 <tile id="780" probability="0" />
 <tile id="781" probability="0" />
 <tile id="782" probability="0" />
 <tile id="783" probability="0" />
 <tile id="784" probability="0" />
 <tile id="785" probability="0" />
 <tile id="786" probability="0" />
 <tile id="787" probability="0" />
 <tile id="788" probability="0" />
 <tile id="789" probability="0" />
 <tile id="790" probability="0" />
 <tile id="791" probability="0" />
 <tile id="792" probability="0" />
 <tile id="793" probability="0" />
 <tile id="794" probability="0" />
 <tile id="795" probability="0" />
 <tile id="796" probability="0" />
 <tile id="797" probability="0" />
 <tile id="798" probability="0" />
 <tile id="799" probability="0" />
 <tile id="800" probability="0" />
 <tile id="801" probability="0" />
 <tile id="802" probability="0" />
 <tile id="803" probability="0" />
 <tile id="804" probability="0" />
 <tile id="805" probability="0" />
 <tile id="806" probability="0" />
 <tile id="807" probability="0" />
 <tile id="808" probability="0" />
 <tile id="809" probability="0" />
 <tile id="810" probability="0" />
 <tile id="811" probability="0" />
 <tile id="812" probability="0" />
 <tile id="813" probability="0" />
 <tile id="814" probability="0" />
 <tile id="815" probability="0" />
 <tile id="816" probability="0" />
 <tile id="817" probability="0" />
 <tile id="818" probability="0" />
 <tile id="819" probability="0" />
 <tile id="820" probability="0" />
 <tile id="821" probability="0" />
 <tile id="822" probability="0" />
 <tile id="823" probability="0" />
 <tile id="824" probability="0" />
 <tile id="825" probability="0" />
 <tile id="826" probability="0" />
 <tile id="827" probability="0" />
 <tile id="828" probability="0" />
 <tile id="829" probability="0" />
 <tile id="830" probability="0" />
 <tile id="831" probability="0" />
 <tile id="832" probability="0" />
 <tile id="833" probability="0" />
 <tile id="834" probability="0" />
 <tile id="835" probability="0" />
 <tile id="836" probability="0" />
 <tile id="837" probability="0" />
 <tile id="838" probability="0" />
 <tile id="839" probability="0" />
 <tile id="840" probability="0" />
 <tile id="841" probability="0" />
 <tile id="842" probability="0" />
 <tile id="843" probability="0" />
 <tile id="844" probability="0" />
 <tile id="845" probability="0" />
 <tile id="846" probability="0" />
 <tile id="847" probability="0" />
 <tile id="848">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="849">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="850">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="851">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="852">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="853">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="854">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="855">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="856">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="857">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="858">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="859">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="860">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="861">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="862">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="863">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="864">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="865">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="866">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="867">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="868">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="869">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="870">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="871">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="872">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="873">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="874">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="875">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="876">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="877">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="878">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="879">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="880">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="881">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="882">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="883">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="884">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="885">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="886">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="887">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="888">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="889">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="890">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="891">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="892">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="893">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="894">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="895">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,16 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="896">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="897">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="898">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="899">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="900">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="901">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="902">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="903">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="904">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="905">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="906">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="907">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="908">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="909">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="910">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="911">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="912">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="913">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="914">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="915">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="916">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="917">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="918">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="919">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="920">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="921">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="922">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="923">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="924">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="925">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="926">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="927">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="928">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="929">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="930">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="931">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="932">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="933">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="934">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="935">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="936">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="937">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="938">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="939">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="940">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="941">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="942">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="943">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="944">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="945">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="946">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="947">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="948">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="949">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="950">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="951">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="952">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="953">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="954">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="955">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="956">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="957">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="958">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="959">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,24 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="960">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="961">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="962">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="963">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="964">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="965">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="966">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="967">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="968">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="969">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="970">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="971">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="972">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="973">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="974">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="975">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="976">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="977">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="978">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="979">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="980">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="981">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="982">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="983">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="984">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="985">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="986">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="987">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="988">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="989">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="990">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="991">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="992">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="993">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="994">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="995">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="996">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="997">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="998">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="999">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1000">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1001">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1002">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1003">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1004">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1005">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1006">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1007">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1008">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1009">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1010">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1011">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1012">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1013">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1014">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1015">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1016">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1017">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1018">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1019">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1020">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1021">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1022">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1023">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1024">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1025">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1026">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1027">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1028">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1029">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1030">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1031">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1032">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1033">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1034">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1035">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1036">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1037">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1038">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1039">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1040">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1041">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1042">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1043">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1044">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1045">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1046">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1047">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1048">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1049">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1050">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1051">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1052">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1053">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1054">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1055">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1056">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1057">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1058">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1059">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1060">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1061">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1062">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1063">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1064">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1065">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1066">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1067">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1068">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1069">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1070">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1071">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,24 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1072">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1073">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1074">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1075">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1076">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1077">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1078">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1079">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1080">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1081">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1082">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1083">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1084">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1085">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1086">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1087">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1088">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1089">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1090">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1091">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1092">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1093">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1094">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1095">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1096">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1097">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1098">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1099">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1100">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1101">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1102">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1103">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1104">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1105">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1106">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1107">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1108">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1109">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1110">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1111">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1112">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1113">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1114">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1115">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1116">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1117">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1118">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1119">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1120">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1121">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1122">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1123">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1124">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1125">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1126">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1127">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1128">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1129">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1130">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1131">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1132">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1133">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1134">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1135">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,16 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1136">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1137">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1138">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1139">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1140">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1141">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1142">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1143">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1144">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1145">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1146">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1147">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1148">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1149">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1150">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1151">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1152">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1153">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1154">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1155">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1156">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1157">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1158">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1159">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1160">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1161">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1162">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1163">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1164">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1165">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1166">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1167">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,8 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1168" probability="0" />
 <tile id="1169" probability="0" />
 <tile id="1170" probability="0" />
 <tile id="1171" probability="0" />
 <tile id="1172" probability="0" />
 <tile id="1173" probability="0" />
 <tile id="1174" probability="0" />
 <tile id="1175" probability="0" />
 <tile id="1176" probability="0" />
 <tile id="1177" probability="0" />
 <tile id="1178" probability="0" />
 <tile id="1179" probability="0" />
 <tile id="1180" probability="0" />
 <tile id="1181" probability="0" />
 <tile id="1182" probability="0" />
 <tile id="1183" probability="0" />
 <tile id="1184" probability="0" />
 <tile id="1185" probability="0" />
 <tile id="1186" probability="0" />
 <tile id="1187" probability="0" />
 <tile id="1188" probability="0" />
 <tile id="1189" probability="0" />
 <tile id="1190" probability="0" />
 <tile id="1191" probability="0" />
 <tile id="1192" probability="0" />
 <tile id="1193" probability="0" />
 <tile id="1194" probability="0" />
 <tile id="1195" probability="0" />
 <tile id="1196" probability="0" />
 <tile id="1197" probability="0" />
 <tile id="1198" probability="0" />
 <tile id="1199" probability="0" />
 <tile id="1200" probability="0" />
 <tile id="1201" probability="0" />
 <tile id="1202" probability="0" />
 <tile id="1203" probability="0" />
 <tile id="1204" probability="0" />
 <tile id="1205" probability="0" />
 <tile id="1206" probability="0" />
 <tile id="1207" probability="0" />
 <tile id="1208" probability="0" />
 <tile id="1209" probability="0" />
 <tile id="1210" probability="0" />
 <tile id="1211" probability="0" />
 <tile id="1212" probability="0" />
 <tile id="1213" probability="0" />
 <tile id="1214" probability="0" />
 <tile id="1215" probability="0" />
 <tile id="1216" probability="0" />
 <tile id="1217" probability="0" />
 <tile id="1218" probability="0" />
 <tile id="1219" probability="0" />
 <tile id="1220" probability="0" />
 <tile id="1221" probability="0" />
 <tile id="1222" probability="0" />
 <tile id="1223" probability="0" />
 <tile id="1224" probability="0" />
 <tile id="1225" probability="0" />
 <tile id="1226" probability="0" />
 <tile id="1227" probability="0" />
 <tile id="1228" probability="0" />
 <tile id="1229" probability="0" />
 <tile id="1230" probability="0" />
 <tile id="1231" probability="0" />
 <tile id="1232" probability="0" />
 <tile id="1233" probability="0" />
 <tile id="1234" probability="0" />
 <tile id="1235" probability="0" />
 <tile id="1236" probability="0" />
 <tile id="1237" probability="0" />
 <tile id="1238" probability="0" />
 <tile id="1239" probability="0" />
 <tile id="1240" probability="0" />
 <tile id="1241" probability="0" />
 <tile id="1242" probability="0" />
 <tile id="1243" probability="0" />
 <tile id="1244" probability="0" />
 <tile id="1245" probability="0" />
 <tile id="1246" probability="0" />
 <tile id="1247" probability="0" />
 <tile id="1248" probability="0" />
 <tile id="1249" probability="0" />
 <tile id="1250" probability="0" />
 <tile id="1251" probability="0" />
 <tile id="1252" probability="0" />
 <tile id="1253" probability="0" />
 <tile id="1254" probability="0" />
 <tile id="1255" probability="0" />
 <tile id="1256" probability="0" />
 <tile id="1257" probability="0" />
 <tile id="1258" probability="0" />
 <tile id="1259" probability="0" />
 <tile id="1260" probability="0" />
 <tile id="1261" probability="0" />
 <tile id="1262" probability="0" />
 <tile id="1263" probability="0" />
 <tile id="1264" probability="0" />
 <tile id="1265" probability="0" />
 <tile id="1266" probability="0" />
 <tile id="1267" probability="0" />
 <tile id="1268" probability="0" />
 <tile id="1269" probability="0" />
 <tile id="1270" probability="0" />
 <tile id="1271" probability="0" />
 <tile id="1272" probability="0" />
 <tile id="1273" probability="0" />
 <tile id="1274" probability="0" />
 <tile id="1275" probability="0" />
 <tile id="1276" probability="0" />
 <tile id="1277" probability="0" />
 <tile id="1278" probability="0" />
 <tile id="1279" probability="0" />
 <tile id="1280" probability="0" />
 <tile id="1281" probability="0" />
 <tile id="1282" probability="0" />
 <tile id="1283" probability="0" />
 <tile id="1284" probability="0" />
 <tile id="1285" probability="0" />
 <tile id="1286" probability="0" />
 <tile id="1287" probability="0" />
 <tile id="1288" probability="0" />
 <tile id="1289" probability="0" />
 <tile id="1290" probability="0" />
 <tile id="1291" probability="0" />
 <tile id="1292" probability="0" />
 <tile id="1293" probability="0" />
 <tile id="1294" probability="0" />
 <tile id="1295" probability="0" />
 <tile id="1296" probability="0" />
 <tile id="1297" probability="0" />
 <tile id="1298" probability="0" />
 <tile id="1299" probability="0" />
 <tile id="1300" probability="0" />
 <tile id="1301" probability="0" />
 <tile id="1302" probability="0" />
 <tile id="1303" probability="0" />
 <tile id="1304" probability="0" />
 <tile id="1305" probability="0" />
 <tile id="1306" probability="0" />
 <tile id="1307" probability="0" />
 <tile id="1308" probability="0" />
 <tile id="1309" probability="0" />
 <tile id="1310" probability="0" />
 <tile id="1311" probability="0" />
 <tile id="1312" probability="0" />
 <tile id="1313" probability="0" />
 <tile id="1314" probability="0" />
 <tile id="1315" probability="0" />
 <tile id="1316" probability="0" />
 <tile id="1317" probability="0" />
 <tile id="1318" probability="0" />
 <tile id="1319" probability="0" />
 <tile id="1320" probability="0" />
 <tile id="1321" probability="0" />
 <tile id="1322" probability="0" />
 <tile id="1323" probability="0" />
 <tile id="1324" probability="0" />
 <tile id="1325" probability="0" />
 <tile id="1326" probability="0" />
 <tile id="1327" probability="0" />
 <tile id="1328" probability="0" />
 <tile id="1329" probability="0" />
 <tile id="1330" probability="0" />
 <tile id="1331" probability="0" />
 <tile id="1332" probability="0" />
 <tile id="1333" probability="0" />
 <tile id="1334" probability="0" />
 <tile id="1335" probability="0" />
 <tile id="1336" probability="0" />
 <tile id="1337" probability="0" />
 <tile id="1338" probability="0" />
 <tile id="1339" probability="0" />
 <tile id="1340" probability="0" />
 <tile id="1341" probability="0" />
 <tile id="1342" probability="0" />
 <tile id="1343" probability="0" />
 <tile id="1344" probability="0" />
 <tile id="1345" probability="0" />
 <tile id="1346" probability="0" />
 <tile id="1347" probability="0" />
 <tile id="1348" probability="0" />
 <tile id="1349" probability="0" />
 <tile id="1350" probability="0" />
 <tile id="1351" probability="0" />
 <tile id="1352" probability="0" />
 <tile id="1353" probability="0" />
 <tile id="1354" probability="0" />
 <tile id="1355" probability="0" />
 <tile id="1356" probability="0" />
 <tile id="1357" probability="0" />
 <tile id="1358" probability="0" />
 <tile id="1359" probability="0" />
 <tile id="1360" probability="0" />
 <tile id="1361" probability="0" />
 <tile id="1362" probability="0" />
 <tile id="1363" probability="0" />
 <tile id="1364" probability="0" />
 <tile id="1365" probability="0" />
 <tile id="1366" probability="0" />
 <tile id="1367" probability="0" />
 <tile id="1368" probability="0" />
 <tile id="1369" probability="0" />
 <tile id="1370" probability="0" />
 <tile id="1371" probability="0" />
 <tile id="1372" probability="0" />
 <tile id="1373" probability="0" />
 <tile id="1374" probability="0" />
 <tile id="1375" probability="0" />
 <tile id="1376" probability="0" />
 <tile id="1377" probability="0" />
 <tile id="1378" probability="0" />
 <tile id="1379" probability="0" />
 <tile id="1380" probability="0" />
 <tile id="1381" probability="0" />
 <tile id="1382" probability="0" />
 <tile id="1383" probability="0" />
 <tile id="1384" probability="0" />
 <tile id="1385" probability="0" />
 <tile id="1386" probability="0" />
 <tile id="1387" probability="0" />
 <tile id="1388" probability="0" />
 <tile id="1389" probability="0" />
 <tile id="1390" probability="0" />
 <tile id="1391" probability="0" />
 <tile id="1392" probability="0" />
 <tile id="1393" probability="0" />
 <tile id="1394" probability="0" />
 <tile id="1395" probability="0" />
 <tile id="1396" probability="0" />
 <tile id="1397" probability="0" />
 <tile id="1398" probability="0" />
 <tile id="1399" probability="0" />
 <tile id="1400" probability="0" />
 <tile id="1401" probability="0" />
 <tile id="1402" probability="0" />
 <tile id="1403" probability="0" />
 <tile id="1404" probability="0" />
 <tile id="1405" probability="0" />
 <tile id="1406" probability="0" />
 <tile id="1407" probability="0" />
 <tile id="1408" probability="0" />
 <tile id="1409" probability="0" />
 <tile id="1410" probability="0" />
 <tile id="1411" probability="0" />
 <tile id="1412" probability="0" />
 <tile id="1413" probability="0" />
 <tile id="1414" probability="0" />
 <tile id="1415" probability="0" />
 <tile id="1416" probability="0" />
 <tile id="1417" probability="0" />
 <tile id="1418" probability="0" />
 <tile id="1419" probability="0" />
 <tile id="1420" probability="0" />
 <tile id="1421" probability="0" />
 <tile id="1422" probability="0" />
 <tile id="1423" probability="0" />
 <tile id="1424" probability="0" />
 <tile id="1425" probability="0" />
 <tile id="1426" probability="0" />
 <tile id="1427" probability="0" />
 <tile id="1428" probability="0" />
 <tile id="1429" probability="0" />
 <tile id="1430" probability="0" />
 <tile id="1431" probability="0" />
 <tile id="1432" probability="0" />
 <tile id="1433" probability="0" />
 <tile id="1434" probability="0" />
 <tile id="1435" probability="0" />
 <tile id="1436" probability="0" />
 <tile id="1437" probability="0" />
 <tile id="1438" probability="0" />
 <tile id="1439" probability="0" />
 <tile id="1440" probability="0" />
 <tile id="1441" probability="0" />
 <tile id="1442" probability="0" />
 <tile id="1443" probability="0" />
 <tile id="1444" probability="0" />
 <tile id="1445" probability="0" />
 <tile id="1446" probability="0" />
 <tile id="1447" probability="0" />
 <tile id="1448" probability="0" />
 <tile id="1449" probability="0" />
 <tile id="1450" probability="0" />
 <tile id="1451" probability="0" />
 <tile id="1452" probability="0" />
 <tile id="1453" probability="0" />
 <tile id="1454" probability="0" />
 <tile id="1455" probability="0" />
 <tile id="1456" probability="0" />
 <tile id="1457" probability="0" />
 <tile id="1458" probability="0" />
 <tile id="1459" probability="0" />
 <tile id="1460" probability="0" />
 <tile id="1461" probability="0" />
 <tile id="1462" probability="0" />
 <tile id="1463" probability="0" />
 <tile id="1464" probability="0" />
 <tile id="1465" probability="0" />
 <tile id="1466" probability="0" />
 <tile id="1467" probability="0" />
 <tile id="1468" probability="0" />
 <tile id="1469" probability="0" />
 <tile id="1470" probability="0" />
 <tile id="1471" probability="0" />
 <tile id="1472" probability="0" />
 <tile id="1473" probability="0" />
 <tile id="1474" probability="0" />
 <tile id="1475" probability="0" />
 <tile id="1476" probability="0" />
 <tile id="1477" probability="0" />
 <tile id="1478" probability="0" />
 <tile id="1479" probability="0" />
 <tile id="1480" probability="0" />
 <tile id="1481" probability="0" />
 <tile id="1482" probability="0" />
 <tile id="1483" probability="0" />
 <tile id="1484" probability="0" />
 <tile id="1485" probability="0" />
 <tile id="1486" probability="0" />
 <tile id="1487" probability="0" />
 <tile id="1488" probability="0" />
 <tile id="1489" probability="0" />
 <tile id="1490" probability="0" />
 <tile id="1491" probability="0" />
 <tile id="1492" probability="0" />
 <tile id="1493" probability="0" />
 <tile id="1494" probability="0" />
 <tile id="1495" probability="0" />
 <tile id="1496" probability="0" />
 <tile id="1497" probability="0" />
 <tile id="1498" probability="0" />
 <tile id="1499" probability="0" />
 <tile id="1500" probability="0" />
 <tile id="1501" probability="0" />
 <tile id="1502" probability="0" />
 <tile id="1503" probability="0" />
 <tile id="1504" probability="0" />
 <tile id="1505" probability="0" />
 <tile id="1506" probability="0" />
 <tile id="1507" probability="0" />
 <tile id="1508" probability="0" />
 <tile id="1509" probability="0" />
 <tile id="1510" probability="0" />
 <tile id="1511" probability="0" />
 <tile id="1512" probability="0" />
 <tile id="1513" probability="0" />
 <tile id="1514" probability="0" />
 <tile id="1515" probability="0" />
 <tile id="1516" probability="0" />
 <tile id="1517" probability="0" />
 <tile id="1518" probability="0" />
 <tile id="1519" probability="0" />
 <tile id="1520" probability="0" />
 <tile id="1521" probability="0" />
 <tile id="1522" probability="0" />
 <tile id="1523" probability="0" />
 <tile id="1524" probability="0" />
 <tile id="1525" probability="0" />
 <tile id="1526" probability="0" />
 <tile id="1527" probability="0" />
 <tile id="1528" probability="0" />
 <tile id="1529" probability="0" />
 <tile id="1530" probability="0" />
 <tile id="1531" probability="0" />
 <tile id="1532" probability="0" />
 <tile id="1533" probability="0" />
 <tile id="1534" probability="0" />
 <tile id="1535" probability="0" />
 <tile id="1536" probability="0" />
 <tile id="1537" probability="0" />
 <tile id="1538" probability="0" />
 <tile id="1539" probability="0" />
 <tile id="1540" probability="0" />
 <tile id="1541" probability="0" />
 <tile id="1542" probability="0" />
 <tile id="1543" probability="0" />
 <tile id="1544" probability="0" />
 <tile id="1545" probability="0" />
 <tile id="1546" probability="0" />
 <tile id="1547" probability="0" />
 <tile id="1548" probability="0" />
 <tile id="1549" probability="0" />
 <tile id="1550" probability="0" />
 <tile id="1551" probability="0" />
 <tile id="1552" probability="0" />
 <tile id="1553" probability="0" />
 <tile id="1554" probability="0" />
 <tile id="1555" probability="0" />
 <tile id="1556" probability="0" />
 <tile id="1557" probability="0" />
 <tile id="1558" probability="0" />
 <tile id="1559" probability="0" />
 <tile id="1560" probability="0" />
 <tile id="1561" probability="0" />
 <tile id="1562" probability="0" />
 <tile id="1563" probability="0" />
 <tile id="1564" probability="0" />
 <tile id="1565" probability="0" />
 <tile id="1566" probability="0" />
 <tile id="1567" probability="0" />
 <tile id="1568" probability="0" />
 <tile id="1569" probability="0" />
 <tile id="1570" probability="0" />
 <tile id="1571" probability="0" />
 <tile id="1572" probability="0" />
 <tile id="1573" probability="0" />
 <tile id="1574" probability="0" />
 <tile id="1575" probability="0" />
 <tile id="1576" probability="0" />
 <tile id="1577" probability="0" />
 <tile id="1578" probability="0" />
 <tile id="1579" probability="0" />
 <tile id="1580" probability="0" />
 <tile id="1581" probability="0" />
 <tile id="1582" probability="0" />
 <tile id="1583" probability="0" />
 <tile id="1584">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1585">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1586">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1587">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1588">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1589">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1590">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1591">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1592">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1593">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1594">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1595">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1596">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1597">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1598">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1599">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1600">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1601">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1602">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1603">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1604">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1605">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1606">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1607">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1608">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1609">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1610">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1611">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1612">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1613">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1614">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1615">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1616">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1617">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1618">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1619">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1620">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1621">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1622">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1623">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1624">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1625">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1626">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1627">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1628">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1629">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1630">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1631">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1632">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1633">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1634">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1635">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1636">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1637">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1638">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1639">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1640">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1641">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1642">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1643">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1644">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1645">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1646">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1647">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1648">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1649">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1650">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1651">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1652">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1653">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1654">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1655">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1656">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1657">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1658">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1659">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1660">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1661">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1662">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1663">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1664">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1665">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1666">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1667">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1668">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1669">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1670">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1671">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1672">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1673">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1674">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1675">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1676">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1677">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1678">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1679">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1680" probability="0" />
 <tile id="1681" probability="0" />
 <tile id="1682" probability="0" />
 <tile id="1683" probability="0" />
 <tile id="1684" probability="0" />
 <tile id="1685" probability="0" />
 <tile id="1686" probability="0" />
 <tile id="1687" probability="0" />
 <tile id="1688" probability="0" />
 <tile id="1689" probability="0" />
 <tile id="1690" probability="0" />
 <tile id="1691" probability="0" />
 <tile id="1692" probability="0" />
 <tile id="1693" probability="0" />
 <tile id="1694" probability="0" />
 <tile id="1695" probability="0" />
 <tile id="1696" probability="0" />
 <tile id="1697" probability="0" />
 <tile id="1698" probability="0" />
 <tile id="1699" probability="0" />
 <tile id="1700" probability="0" />
 <tile id="1701" probability="0" />
 <tile id="1702" probability="0" />
 <tile id="1703" probability="0" />
 <tile id="1704" probability="0" />
 <tile id="1705" probability="0" />
 <tile id="1706" probability="0" />
 <tile id="1707" probability="0" />
 <tile id="1708" probability="0" />
 <tile id="1709" probability="0" />
 <tile id="1710" probability="0" />
 <tile id="1711" probability="0" />
 <tile id="1712" probability="0" />
 <tile id="1713" probability="0" />
 <tile id="1714" probability="0" />
 <tile id="1715" probability="0" />
 <tile id="1716" probability="0" />
 <tile id="1717" probability="0" />
 <tile id="1718" probability="0" />
 <tile id="1719" probability="0" />
 <tile id="1720" probability="0" />
 <tile id="1721" probability="0" />
 <tile id="1722" probability="0" />
 <tile id="1723" probability="0" />
 <tile id="1724" probability="0" />
 <tile id="1725" probability="0" />
 <tile id="1726" probability="0" />
 <tile id="1727" probability="0" />
 <tile id="1728" probability="0" />
 <tile id="1729" probability="0" />
 <tile id="1730" probability="0" />
 <tile id="1731" probability="0" />
 <tile id="1732" probability="0" />
 <tile id="1733" probability="0" />
 <tile id="1734" probability="0" />
 <tile id="1735" probability="0" />
 <tile id="1736" probability="0" />
 <tile id="1737" probability="0" />
 <tile id="1738" probability="0" />
 <tile id="1739" probability="0" />
 <tile id="1740" probability="0" />
 <tile id="1741" probability="0" />
 <tile id="1742" probability="0" />
 <tile id="1743" probability="0" />
 <tile id="1744" probability="0" />
 <tile id="1745" probability="0" />
 <tile id="1746" probability="0" />
 <tile id="1747" probability="0" />
 <tile id="1748" probability="0" />
 <tile id="1749" probability="0" />
 <tile id="1750" probability="0" />
 <tile id="1751" probability="0" />
 <tile id="1752" probability="0" />
 <tile id="1753" probability="0" />
 <tile id="1754" probability="0" />
 <tile id="1755" probability="0" />
 <tile id="1756" probability="0" />
 <tile id="1757" probability="0" />
 <tile id="1758" probability="0" />
 <tile id="1759" probability="0" />
 <tile id="1760" probability="0" />
 <tile id="1761" probability="0" />
 <tile id="1762" probability="0" />
 <tile id="1763" probability="0" />
 <tile id="1764" probability="0" />
 <tile id="1765" probability="0" />
 <tile id="1766" probability="0" />
 <tile id="1767" probability="0" />
 <tile id="1768" probability="0" />
 <tile id="1769" probability="0" />
 <tile id="1770" probability="0" />
 <tile id="1771" probability="0" />
 <tile id="1772" probability="0" />
 <tile id="1773" probability="0" />
 <tile id="1774" probability="0" />
 <tile id="1775" probability="0" />
 <tile id="1776" probability="0" />
 <tile id="1777" probability="0" />
 <tile id="1778" probability="0" />
 <tile id="1779" probability="0" />
 <tile id="1780" probability="0" />
 <tile id="1781" probability="0" />
 <tile id="1782" probability="0" />
 <tile id="1783" probability="0" />
 <tile id="1784" probability="0" />
 <tile id="1785" probability="0" />
 <tile id="1786" probability="0" />
 <tile id="1787" probability="0" />
 <tile id="1788" probability="0" />
 <tile id="1789" probability="0" />
 <tile id="1790" probability="0" />
 <tile id="1791" probability="0" />
 <tile id="1792" probability="0" />
 <tile id="1793" probability="0" />
 <tile id="1794" probability="0" />
 <tile id="1795" probability="0" />
 <tile id="1796" probability="0" />
 <tile id="1797" probability="0" />
 <tile id="1798" probability="0" />
 <tile id="1799" probability="0" />
 <tile id="1800" probability="0" />
 <tile id="1801" probability="0" />
 <tile id="1802" probability="0" />
 <tile id="1803" probability="0" />
 <tile id="1804" probability="0" />
 <tile id="1805" probability="0" />
 <tile id="1806" probability="0" />
 <tile id="1807" probability="0" />
 <tile id="1808" probability="0" />
 <tile id="1809" probability="0" />
 <tile id="1810" probability="0" />
 <tile id="1811" probability="0" />
 <tile id="1812" probability="0" />
 <tile id="1813" probability="0" />
 <tile id="1814" probability="0" />
 <tile id="1815" probability="0" />
 <tile id="1816" probability="0" />
 <tile id="1817" probability="0" />
 <tile id="1818" probability="0" />
 <tile id="1819" probability="0" />
 <tile id="1820" probability="0" />
 <tile id="1821" probability="0" />
 <tile id="1822" probability="0" />
 <tile id="1823" probability="0" />
 <tile id="1824" probability="0" />
 <tile id="1825" probability="0" />
 <tile id="1826" probability="0" />
 <tile id="1827" probability="0" />
 <tile id="1828" probability="0" />
 <tile id="1829" probability="0" />
 <tile id="1830" probability="0" />
 <tile id="1831" probability="0" />
 <tile id="1832" probability="0" />
 <tile id="1833" probability="0" />
 <tile id="1834" probability="0" />
 <tile id="1835" probability="0" />
 <tile id="1836" probability="0" />
 <tile id="1837" probability="0" />
 <tile id="1838" probability="0" />
 <tile id="1839" probability="0" />
 <tile id="1840" probability="0" />
 <tile id="1841" probability="0" />
 <tile id="1842" probability="0" />
 <tile id="1843" probability="0" />
 <tile id="1844" probability="0" />
 <tile id="1845" probability="0" />
 <tile id="1846" probability="0" />
 <tile id="1847" probability="0" />
 <tile id="1848" probability="0" />
 <tile id="1849" probability="0" />
 <tile id="1850" probability="0" />
 <tile id="1851" probability="0" />
 <tile id="1852" probability="0" />
 <tile id="1853" probability="0" />
 <tile id="1854" probability="0" />
 <tile id="1855" probability="0" />
 <tile id="1856" probability="0" />
 <tile id="1857" probability="0" />
 <tile id="1858" probability="0" />
 <tile id="1859" probability="0" />
 <tile id="1860" probability="0" />
 <tile id="1861" probability="0" />
 <tile id="1862" probability="0" />
 <tile id="1863" probability="0" />
 <tile id="1864" probability="0" />
 <tile id="1865" probability="0" />
 <tile id="1866" probability="0" />
 <tile id="1867" probability="0" />
 <tile id="1868" probability="0" />
 <tile id="1869" probability="0" />
 <tile id="1870" probability="0" />
 <tile id="1871" probability="0" />
 <tile id="1872" probability="0" />
 <tile id="1873" probability="0" />
 <tile id="1874" probability="0" />
 <tile id="1875" probability="0" />
 <tile id="1876" probability="0" />
 <tile id="1877" probability="0" />
 <tile id="1878" probability="0" />
 <tile id="1879" probability="0" />
 <tile id="1880" probability="0" />
 <tile id="1881" probability="0" />
 <tile id="1882" probability="0" />
 <tile id="1883" probability="0" />
 <tile id="1884" probability="0" />
 <tile id="1885" probability="0" />
 <tile id="1886" probability="0" />
 <tile id="1887" probability="0" />
 <tile id="1888" probability="0" />
 <tile id="1889" probability="0" />
 <tile id="1890" probability="0" />
 <tile id="1891" probability="0" />
 <tile id="1892" probability="0" />
 <tile id="1893" probability="0" />
 <tile id="1894" probability="0" />
 <tile id="1895" probability="0" />
 <tile id="1896" probability="0" />
 <tile id="1897" probability="0" />
 <tile id="1898" probability="0" />
 <tile id="1899" probability="0" />
 <tile id="1900" probability="0" />
 <tile id="1901" probability="0" />
 <tile id="1902" probability="0" />
 <tile id="1903" probability="0" />
 <tile id="1904" probability="0" />
 <tile id="1905" probability="0" />
 <tile id="1906" probability="0" />
 <tile id="1907" probability="0" />
 <tile id="1908" probability="0" />
 <tile id="1909" probability="0" />
 <tile id="1910" probability="0" />
 <tile id="1911" probability="0" />
 <tile id="1912" probability="0" />
 <tile id="1913" probability="0" />
 <tile id="1914" probability="0" />
 <tile id="1915" probability="0" />
 <tile id="1916" probability="0" />
 <tile id="1917" probability="0" />
 <tile id="1918" probability="0" />
 <tile id="1919" probability="0" />
 <tile id="1920" probability="0" />
 <tile id="1921" probability="0" />
 <tile id="1922" probability="0" />
 <tile id="1923" probability="0" />
 <tile id="1924" probability="0" />
 <tile id="1925" probability="0" />
 <tile id="1926" probability="0" />
 <tile id="1927" probability="0" />
 <tile id="1928" probability="0" />
 <tile id="1929" probability="0" />
 <tile id="1930" probability="0" />
 <tile id="1931" probability="0" />
 <tile id="1932" probability="0" />
 <tile id="1933" probability="0" />
 <tile id="1934" probability="0" />
 <tile id="1935" probability="0" />
 <tile id="1936" probability="0" />
 <tile id="1937" probability="0" />
 <tile id="1938" probability="0" />
 <tile id="1939" probability="0" />
 <tile id="1940" probability="0" />
 <tile id="1941" probability="0" />
 <tile id="1942" probability="0" />
 <tile id="1943" probability="0" />
 <tile id="1944" probability="0" />
 <tile id="1945" probability="0" />
 <tile id="1946" probability="0" />
 <tile id="1947" probability="0" />
 <tile id="1948" probability="0" />
 <tile id="1949" probability="0" />
 <tile id="1950" probability="0" />
 <tile id="1951" probability="0" />
 <tile id="1952" probability="0" />
 <tile id="1953" probability="0" />
 <tile id="1954" probability="0" />
 <tile id="1955" probability="0" />
 <tile id="1956" probability="0" />
 <tile id="1957" probability="0" />
 <tile id="1958" probability="0" />
 <tile id="1959" probability="0" />
 <tile id="1960" probability="0" />
 <tile id="1961" probability="0" />
 <tile id="1962" probability="0" />
 <tile id="1963" probability="0" />
 <tile id="1964" probability="0" />
 <tile id="1965" probability="0" />
 <tile id="1966" probability="0" />
 <tile id="1967" probability="0" />
 <tile id="1968" probability="0" />
 <tile id="1969" probability="0" />
 <tile id="1970" probability="0" />
 <tile id="1971" probability="0" />
 <tile id="1972" probability="0" />
 <tile id="1973" probability="0" />
 <tile id="1974" probability="0" />
 <tile id="1975" probability="0" />
 <tile id="1976" probability="0" />
 <tile id="1977" probability="0" />
 <tile id="1978" probability="0" />
 <tile id="1979" probability="0" />
 <tile id="1980" probability="0" />
 <tile id="1981" probability="0" />
 <tile id="1982" probability="0" />
 <tile id="1983" probability="0" />
 <tile id="1984" probability="0" />
 <tile id="1985" probability="0" />
 <tile id="1986" probability="0" />
 <tile id="1987" probability="0" />
 <tile id="1988" probability="0" />
 <tile id="1989" probability="0" />
 <tile id="1990" probability="0" />
 <tile id="1991" probability="0" />
 <tile id="1992" probability="0" />
 <tile id="1993" probability="0" />
 <tile id="1994" probability="0" />
 <tile id="1995" probability="0" />
 <tile id="1996" probability="0" />
 <tile id="1997" probability="0" />
 <tile id="1998" probability="0" />
 <tile id="1999" probability="0" />
 <tile id="2000" probability="0" />
 <tile id="2001" probability="0" />
 <tile id="2002" probability="0" />
 <tile id="2003" probability="0" />
 <tile id="2004" probability="0" />
 <tile id="2005" probability="0" />
 <tile id="2006" probability="0" />
 <tile id="2007" probability="0" />
 <tile id="2008" probability="0" />
 <tile id="2009" probability="0" />
 <tile id="2010" probability="0" />
 <tile id="2011" probability="0" />
 <tile id="2012" probability="0" />
 <tile id="2013" probability="0" />
 <tile id="2014" probability="0" />
 <tile id="2015" probability="0" />
 <tile id="2016" probability="0" />
 <tile id="2017" probability="0" />
 <tile id="2018" probability="0" />
 <tile id="2019" probability="0" />
 <tile id="2020" probability="0" />
 <tile id="2021" probability="0" />
 <tile id="2022" probability="0" />
 <tile id="2023" probability="0" />
 <tile id="2024" probability="0" />
 <tile id="2025" probability="0" />
 <tile id="2026" probability="0" />
 <tile id="2027" probability="0" />
 <tile id="2028" probability="0" />
 <tile id="2029" probability="0" />
 <tile id="2030" probability="0" />
 <tile id="2031" probability="0" />
 <tile id="2032" probability="0" />
 <tile id="2033" probability="0" />
 <tile id="2034" probability="0" />
 <tile id="2035" probability="0" />
 <tile id="2036" probability="0" />
 <tile id="2037" probability="0" />
 <tile id="2038" probability="0" />
 <tile id="2039" probability="0" />
 <tile id="2040" probability="0" />
 <tile id="2041" probability="0" />
 <tile id="2042" probability="0" />
 <tile id="2043" probability="0" />
 <tile id="2044" probability="0" />
 <tile id="2045" probability="0" />
 <tile id="2046" probability="0" />
 <tile id="2047" probability="0" />
 <tile id="2048" probability="0" />
 <tile id="2049" probability="0" />
 <tile id="2050" probability="0" />
 <tile id="2051" probability="0" />
 <tile id="2052" probability="0" />
 <tile id="2053" probability="0" />
 <tile id="2054" probability="0" />
 <tile id="2055" probability="0" />
 <tile id="2056" probability="0" />
 <tile id="2057" probability="0" />
 <tile id="2058" probability="0" />
 <tile id="2059" probability="0" />
 <tile id="2060" probability="0" />
 <tile id="2061" probability="0" />
 <tile id="2062" probability="0" />
 <tile id="2063" probability="0" />
 <tile id="2064" probability="0" />
 <tile id="2065" probability="0" />
 <tile id="2066" probability="0" />
 <tile id="2067" probability="0" />
 <tile id="2068" probability="0" />
 <tile id="2069" probability="0" />
 <tile id="2070" probability="0" />
 <tile id="2071" probability="0" />
 <tile id="2072" probability="0" />
 <tile id="2073" probability="0" />
 <tile id="2074" probability="0" />
 <tile id="2075" probability="0" />
 <tile id="2076" probability="0" />
 <tile id="2077" probability="0" />
 <tile id="2078" probability="0" />
 <tile id="2079" probability="0" />
 <tile id="2080" probability="0" />
 <tile id="2081" probability="0" />
 <tile id="2082" probability="0" />
 <tile id="2083" probability="0" />
 <tile id="2084" probability="0" />
 <tile id="2085" probability="0" />
 <tile id="2086" probability="0" />
 <tile id="2087" probability="0" />
 <tile id="2088" probability="0" />
 <tile id="2089" probability="0" />
 <tile id="2090" probability="0" />
 <tile id="2091" probability="0" />
 <tile id="2092" probability="0" />
 <tile id="2093" probability="0" />
 <tile id="2094" probability="0" />
 <tile id="2095" probability="0" />
 <tile id="2096" probability="0" />
 <tile id="2097" probability="0" />
 <tile id="2098" probability="0" />
 <tile id="2099" probability="0" />
 <tile id="2100" probability="0" />
 <tile id="2101" probability="0" />
 <tile id="2102" probability="0" />
 <tile id="2103" probability="0" />
 <tile id="2104" probability="0" />
 <tile id="2105" probability="0" />
 <tile id="2106" probability="0" />
 <tile id="2107" probability="0" />
 <tile id="2108" probability="0" />
 <tile id="2109" probability="0" />
 <tile id="2110" probability="0" />
 <tile id="2111" probability="0" />
 <tile id="2112" probability="0" />
 <tile id="2113" probability="0" />
 <tile id="2114" probability="0" />
 <tile id="2115" probability="0" />
 <tile id="2116" probability="0" />
 <tile id="2117" probability="0" />
 <tile id="2118" probability="0" />
 <tile id="2119" probability="0" />
 <tile id="2120" probability="0" />
 <tile id="2121" probability="0" />
 <tile id="2122" probability="0" />
 <tile id="2123" probability="0" />
 <tile id="2124" probability="0" />
 <tile id="2125" probability="0" />
 <tile id="2126" probability="0" />
 <tile id="2127" probability="0" />
 <tile id="2128" probability="0" />
 <tile id="2129" probability="0" />
 <tile id="2130" probability="0" />
 <tile id="2131" probability="0" />
 <tile id="2132" probability="0" />
 <tile id="2133" probability="0" />
 <tile id="2134" probability="0" />
 <tile id="2135" probability="0" />
 <tile id="2136" probability="0" />
 <tile id="2137" probability="0" />
 <tile id="2138" probability="0" />
 <tile id="2139" probability="0" />
 <tile id="2140" probability="0" />
 <tile id="2141" probability="0" />
 <tile id="2142" probability="0" />
 <tile id="2143" probability="0" />
 <tile id="2144" probability="0" />
 <tile id="2145" probability="0" />
 <tile id="2146" probability="0" />
 <tile id="2147" probability="0" />
 <tile id="2148" probability="0" />
 <tile id="2149" probability="0" />
 <tile id="2150" probability="0" />
 <tile id="2151" probability="0" />
 <tile id="2152" probability="0" />
 <tile id="2153" probability="0" />
 <tile id="2154" probability="0" />
 <tile id="2155" probability="0" />
 <tile id="2156" probability="0" />
 <tile id="2157" probability="0" />
 <tile id="2158" probability="0" />
 <tile id="2159" probability="0" />
 <tile id="2160" probability="0" />
 <tile id="2161" probability="0" />
 <tile id="2162" probability="0" />
 <tile id="2163" probability="0" />
 <tile id="2164" probability="0" />
 <tile id="2165" probability="0" />
 <tile id="2166" probability="0" />
 <tile id="2167" probability="0" />
 <tile id="2168" probability="0" />
 <tile id="2169" probability="0" />
 <tile id="2170" probability="0" />
 <tile id="2171" probability="0" />
 <tile id="2172" probability="0" />
 <tile id="2173" probability="0" />
 <tile id="2174" probability="0" />
 <tile id="2175" probability="0" />
 <tile id="2176" probability="0" />
 <tile id="2177" probability="0" />
 <tile id="2178" probability="0" />
 <tile id="2179" probability="0" />
 <tile id="2180" probability="0" />
 <tile id="2181" probability="0" />
 <tile id="2182" probability="0" />
 <tile id="2183" probability="0" />
 <tile id="2184" probability="0" />
 <tile id="2185" probability="0" />
 <tile id="2186" probability="0" />
 <tile id="2187" probability="0" />
 <tile id="2188" probability="0" />
 <tile id="2189" probability="0" />
 <tile id="2190" probability="0" />
 <tile id="2191" probability="0" />
 <tile id="2192" probability="0" />
 <tile id="2193" probability="0" />
 <tile id="2194" probability="0" />
 <tile id="2195" probability="0" />
 <tile id="2196" probability="0" />
 <tile id="2197" probability="0" />
 <tile id="2198" probability="0" />
 <tile id="2199" probability="0" />
 <tile id="2200" probability="0" />
 <tile id="2201" probability="0" />
 <tile id="2202" probability="0" />
 <tile id="2203" probability="0" />
 <tile id="2204" probability="0" />
 <tile id="2205" probability="0" />
 <tile id="2206" probability="0" />
 <tile id="2207" probability="0" />
 <tile id="2208" probability="0" />
 <tile id="2209" probability="0" />
 <tile id="2210" probability="0" />
 <tile id="2211" probability="0" />
 <tile id="2212" probability="0" />
 <tile id="2213" probability="0" />
 <tile id="2214" probability="0" />
 <tile id="2215" probability="0" />
 <tile id="2216" probability="0" />
 <tile id="2217" probability="0" />
 <tile id="2218" probability="0" />
 <tile id="2219" probability="0" />
 <tile id="2220" probability="0" />
 <tile id="2221" probability="0" />
 <tile id="2222" probability="0" />
 <tile id="2223" probability="0" />
 <tile id="2224" probability="0" />
 <tile id="2225" probability="0" />
 <tile id="2226" probability="0" />
 <tile id="2227" probability="0" />
 <tile id="2228" probability="0" />
 <tile id="2229" probability="0" />
 <tile id="2230" probability="0" />
 <tile id="2231" probability="0" />
 <tile id="2232" probability="0" />
 <tile id="2233" probability="0" />
 <tile id="2234" probability="0" />
 <tile id="2235" probability="0" />
 <tile id="2236" probability="0" />
 <tile id="2237" probability="0" />
 <tile id="2238" probability="0" />
 <tile id="2239" probability="0" />
 <tile id="2240" probability="0" />
 <tile id="2241" probability="0" />
 <tile id="2242" probability="0" />
 <tile id="2243" probability="0" />
 <tile id="2244" probability="0" />
 <tile id="2245" probability="0" />
 <tile id="2246" probability="0" />
 <tile id="2247" probability="0" />
 <tile id="2248" probability="0" />
 <tile id="2249" probability="0" />
 <tile id="2250" probability="0" />
 <tile id="2251" probability="0" />
 <tile id="2252" probability="0" />
 <tile id="2253" probability="0" />
 <tile id="2254" probability="0" />
 <tile id="2255" probability="0" />
 <tile id="2256" probability="0" />
 <tile id="2257" probability="0" />
 <tile id="2258" probability="0" />
 <tile id="2259" probability="0" />
 <tile id="2260" probability="0" />
 <tile id="2261" probability="0" />
 <tile id="2262" probability="0" />
 <tile id="2263" probability="0" />
 <tile id="2264" probability="0" />
 <tile id="2265" probability="0" />
 <tile id="2266" probability="0" />
 <tile id="2267" probability="0" />
 <tile id="2268" probability="0" />
 <tile id="2269" probability="0" />
 <tile id="2270" probability="0" />
 <tile id="2271" probability="0" />
 <tile id="2272" probability="0" />
 <tile id="2273" probability="0" />
 <tile id="2274" probability="0" />
 <tile id="2275" probability="0" />
 <tile id="2276" probability="0" />
 <tile id="2277" probability="0" />
 <tile id="2278" probability="0" />
 <tile id="2279" probability="0" />
 <tile id="2280" probability="0" />
 <tile id="2281" probability="0" />
 <tile id="2282" probability="0" />
 <tile id="2283" probability="0" />
 <tile id="2284" probability="0" />
 <tile id="2285" probability="0" />
 <tile id="2286" probability="0" />
 <tile id="2287" probability="0" />
 <tile id="2288" probability="0" />
 <tile id="2289" probability="0" />
 <tile id="2290" probability="0" />
 <tile id="2291" probability="0" />
 <tile id="2292" probability="0" />
 <tile id="2293" probability="0" />
 <tile id="2294" probability="0" />
 <tile id="2295" probability="0" />
 <tile id="2296" probability="0" />
 <tile id="2297" probability="0" />
 <tile id="2298" probability="0" />
 <tile id="2299" probability="0" />
 <tile id="2300" probability="0" />
 <tile id="2301" probability="0" />
 <tile id="2302" probability="0" />
 <tile id="2303" probability="0" />
 <tile id="2304" probability="0" />
 <tile id="2305" probability="0" />
 <tile id="2306" probability="0" />
 <tile id="2307" probability="0" />
 <tile id="2308" probability="0" />
 <tile id="2309" probability="0" />
 <tile id="2310" probability="0" />
 <tile id="2311" probability="0" />
 <tile id="2312" probability="0" />
 <tile id="2313" probability="0" />
 <tile id="2314" probability="0" />
 <tile id="2315" probability="0" />
 <tile id="2316" probability="0" />
 <tile id="2317" probability="0" />
 <tile id="2318" probability="0" />
 <tile id="2319" probability="0" />
 <tile id="2320" probability="0" />
 <tile id="2321" probability="0" />
 <tile id="2322" probability="0" />
 <tile id="2323" probability="0" />
 <tile id="2324" probability="0" />
 <tile id="2325" probability="0" />
 <tile id="2326" probability="0" />
 <tile id="2327" probability="0" />
 <tile id="2328" probability="0" />
 <tile id="2329" probability="0" />
 <tile id="2330" probability="0" />
 <tile id="2331" probability="0" />
 <tile id="2332" probability="0" />
 <tile id="2333" probability="0" />
 <tile id="2334" probability="0" />
 <tile id="2335" probability="0" />
 <tile id="2336" probability="0" />
 <tile id="2337" probability="0" />
 <tile id="2338" probability="0" />
 <tile id="2339" probability="0" />
 <tile id="2340" probability="0" />
 <tile id="2341" probability="0" />
 <tile id="2342" probability="0" />
 <tile id="2343" probability="0" />
 <tile id="2344" probability="0" />
 <tile id="2345" probability="0" />
 <tile id="2346" probability="0" />
 <tile id="2347" probability="0" />
 <tile id="2348" probability="0" />
 <tile id="2349" probability="0" />
 <tile id="2350" probability="0" />
 <tile id="2351" probability="0" />
 <tile id="2352" probability="0" />
 <tile id="2353" probability="0" />
 <tile id="2354" probability="0" />
 <tile id="2355" probability="0" />
 <tile id="2356" probability="0" />
 <tile id="2357" probability="0" />
 <tile id="2358" probability="0" />
 <tile id="2359" probability="0" />
 <tile id="2360" probability="0" />
 <tile id="2361" probability="0" />
 <tile id="2362" probability="0" />
 <tile id="2363" probability="0" />
 <tile id="2364" probability="0" />
 <tile id="2365" probability="0" />
 <tile id="2366" probability="0" />
 <tile id="2367" probability="0" />
 <tile id="2368" probability="0" />
 <tile id="2369" probability="0" />
 <tile id="2370" probability="0" />
 <tile id="2371" probability="0" />
 <tile id="2372" probability="0" />
 <tile id="2373" probability="0" />
 <tile id="2374" probability="0" />
 <tile id="2375" probability="0" />
 <tile id="2376" probability="0" />
 <tile id="2377" probability="0" />
 <tile id="2378" probability="0" />
 <tile id="2379" probability="0" />
 <tile id="2380" probability="0" />
 <tile id="2381" probability="0" />
 <tile id="2382" probability="0" />
 <tile id="2383" probability="0" />
 <tile id="2384" probability="0" />
 <tile id="2385" probability="0" />
 <tile id="2386" probability="0" />
 <tile id="2387" probability="0" />
 <tile id="2388" probability="0" />
 <tile id="2389" probability="0" />
 <tile id="2390" probability="0" />
 <tile id="2391" probability="0" />
 <tile id="2392" probability="0" />
 <tile id="2393" probability="0" />
 <tile id="2394" probability="0" />
 <tile id="2395" probability="0" />
 <tile id="2396" probability="0" />
 <tile id="2397" probability="0" />
 <tile id="2398" probability="0" />
 <tile id="2399" probability="0" />
 <tile id="2400">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2401">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2402">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2403">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2404">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2405">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2406">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2407">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2408">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2409">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2410">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2411">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2412">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2413">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2414">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2415">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2416">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2417">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2418">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2419">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2420">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2421">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2422">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2423">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2424">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2425">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2426">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2427">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2428">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2429">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2430">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2431">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2432">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2433">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2434">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2435">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2436">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2437">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2438">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2439">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2440">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2441">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2442">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2443">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2444">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2445">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2446">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2447">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="ground" type="mixed" tile="96">
   <wangcolor name="ground" color="#27bd9c" tile="-1" probability="1" />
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
   <wangtile tileid="432" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="433" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="434" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="435" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="436" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="437" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="438" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="439" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="440" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="441" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="442" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="443" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="444" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="445" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="446" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="447" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="448" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="449" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="450" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="451" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="452" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="453" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="454" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="455" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="456" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="457" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="458" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="459" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="460" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="461" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="462" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="463" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="464" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="465" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="466" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="467" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="468" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="469" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="470" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="471" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="472" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="473" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="474" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="475" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="476" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="477" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="478" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="479" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="480" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="481" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="482" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="483" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="484" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="485" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="486" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="487" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="488" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="489" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="490" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="491" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="492" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="493" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="494" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="495" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="496" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="497" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="498" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="499" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="500" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="501" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="502" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="503" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="504" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="505" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="506" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="507" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="508" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="509" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="510" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="511" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="512" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="513" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="514" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="515" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="516" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="517" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="518" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="519" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="520" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="521" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="522" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="523" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="524" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="525" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="526" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="527" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="528" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="529" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="530" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="531" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="532" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="533" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="534" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="535" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="536" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="537" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="538" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="539" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="540" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="541" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="542" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="543" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="544" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="545" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="546" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="547" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="548" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="549" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="550" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="551" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="552" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="553" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="554" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="555" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="556" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="557" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="558" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="559" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="560" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="561" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="562" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="563" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="564" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="565" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="566" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="567" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="568" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="569" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="570" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="571" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="572" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="573" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="574" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="575" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="576" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="577" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="578" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="579" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="580" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="581" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="582" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="583" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="584" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="585" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="586" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="587" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="588" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="589" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="590" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="591" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="592" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="593" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="594" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="595" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="596" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="597" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="598" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="599" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="600" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="601" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="602" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="603" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="604" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="605" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="606" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="607" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="608" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="609" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="610" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="611" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="612" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="613" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="614" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="615" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="616" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="617" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="618" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="619" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="620" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="621" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="622" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="623" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="624" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="625" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="626" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="627" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="628" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="629" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="630" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="631" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="632" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="633" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="634" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="635" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="636" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="637" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="638" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="639" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="640" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="641" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="642" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="643" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="644" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="645" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="646" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="647" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="648" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="649" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="650" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="651" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="652" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="653" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="654" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="655" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="656" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="657" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="658" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="659" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="660" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="661" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="662" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="663" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="664" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="665" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="666" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="667" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="668" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="669" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="670" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="671" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="672" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="673" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="674" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="675" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="676" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="677" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="678" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="679" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="680" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="681" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="682" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="683" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="684" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="685" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="686" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="687" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="688" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="689" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="690" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="691" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="692" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="693" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="694" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="695" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="696" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="697" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="698" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="699" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="700" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="701" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="702" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="703" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="704" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="705" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="706" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="707" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="708" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="709" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="710" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="711" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="712" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="713" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="714" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="715" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="716" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="717" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="718" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="719" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="720" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="721" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="722" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="723" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="724" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="725" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="726" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="727" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="728" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="729" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="730" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="731" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="732" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="733" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="734" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="735" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="736" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="737" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="738" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="739" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="740" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="741" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="742" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="743" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="744" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="745" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="746" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="747" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="748" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="749" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="750" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="751" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="752" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="753" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="754" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="755" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="756" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="757" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="758" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="759" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="760" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="761" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="762" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="763" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="764" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="765" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="766" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="767" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="768" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="769" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="770" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="771" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="772" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="773" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="774" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="775" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="776" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="777" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="778" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="779" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="780" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="781" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="782" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="783" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="784" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="785" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="786" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="787" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="788" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="789" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="790" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="791" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="792" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="793" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="794" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="795" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="796" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="797" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="798" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="799" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="800" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="801" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="802" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="803" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="804" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="805" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="806" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="807" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="808" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="809" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="810" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="811" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="812" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="813" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="814" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="815" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="816" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="817" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="818" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="819" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="820" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="821" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="822" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="823" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="824" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="825" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="826" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="827" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="828" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="829" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="830" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="831" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="1168" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1169" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1170" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1171" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1172" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1173" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1174" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1175" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1176" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1177" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1178" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1179" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1180" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1181" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1182" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1183" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1184" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1185" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1186" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1187" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1188" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1189" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1190" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1191" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1192" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1193" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1194" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1195" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1196" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1197" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1198" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1199" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1200" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1201" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1202" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1203" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1204" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1205" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1206" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1207" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1208" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1209" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1210" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1211" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1212" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1213" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1214" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1215" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1216" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1217" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1218" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1219" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1220" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1221" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1222" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1223" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1224" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1225" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1226" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1227" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1228" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1229" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1230" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1231" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1232" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1233" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1234" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1235" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1236" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1237" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1238" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1239" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1240" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1241" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1242" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1243" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1244" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1245" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1246" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1247" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1248" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1249" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1250" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1251" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1252" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1253" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1254" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1255" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1256" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1257" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1258" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1259" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1260" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1261" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1262" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1263" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1264" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1265" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1266" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1267" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1268" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1269" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1270" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1271" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1272" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1273" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1274" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1275" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1276" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1277" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1278" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1279" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1280" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1281" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1282" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1283" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1284" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1285" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1286" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1287" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1288" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1289" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1290" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1291" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1292" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1293" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1294" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1295" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1296" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1297" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1298" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1299" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1300" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1301" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1302" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1303" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1304" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1305" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1306" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1307" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1308" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1309" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1310" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1311" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1312" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1313" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1314" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1315" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1316" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1317" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1318" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1319" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1320" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1321" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1322" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1323" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1324" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1325" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1326" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1327" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1328" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1329" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1330" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1331" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1332" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1333" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1334" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1335" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1336" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1337" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1338" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1339" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1340" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1341" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1342" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1343" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1344" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1345" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1346" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1347" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1348" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1349" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1350" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1351" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1352" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1353" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1354" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1355" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1356" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1357" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1358" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1359" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1360" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1361" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1362" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1363" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1364" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1365" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1366" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1367" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1368" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1369" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1370" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1371" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1372" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1373" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1374" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1375" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1376" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1377" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1378" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1379" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1380" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1381" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1382" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1383" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1384" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1385" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1386" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1387" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1388" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1389" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1390" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1391" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1392" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1393" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1394" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1395" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1396" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1397" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1398" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1399" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1400" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1401" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1402" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1403" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1404" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1405" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1406" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1407" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1408" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1409" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1410" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1411" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1412" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1413" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1414" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1415" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1416" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1417" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1418" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1419" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1420" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1421" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1422" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1423" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1424" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1425" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1426" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1427" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1428" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1429" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1430" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1431" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1432" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1433" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1434" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1435" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1436" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1437" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1438" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1439" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1440" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1441" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1442" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1443" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1444" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1445" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1446" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1447" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1448" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1449" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1450" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1451" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1452" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1453" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1454" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1455" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1456" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1457" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1458" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1459" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1460" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1461" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1462" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1463" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1464" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1465" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1466" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1467" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1468" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1469" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1470" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1471" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1472" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1473" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1474" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1475" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1476" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1477" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1478" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1479" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1480" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1481" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1482" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1483" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1484" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1485" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1486" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1487" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1488" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1489" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1490" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1491" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1492" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1493" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1494" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1495" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1496" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1497" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1498" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1499" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1500" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1501" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1502" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1503" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1504" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1505" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1506" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1507" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1508" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1509" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1510" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1511" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1512" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1513" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1514" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1515" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1516" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1517" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1518" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1519" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1520" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1521" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1522" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1523" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1524" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1525" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1526" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1527" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1528" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1529" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1530" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1531" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1532" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1533" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1534" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1535" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1536" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1537" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1538" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1539" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1540" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1541" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1542" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1543" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1544" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1545" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1546" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1547" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1548" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1549" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1550" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1551" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1552" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1553" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1554" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1555" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1556" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1557" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1558" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1559" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1560" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1561" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1562" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1563" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1564" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1565" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1566" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1567" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="1568" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1569" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1570" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1571" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1572" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1573" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1574" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1575" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1576" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1577" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1578" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1579" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1580" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1581" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1582" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1583" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="1680" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1681" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1682" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1683" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1684" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1685" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1686" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1687" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1688" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1689" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1690" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1691" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1692" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1693" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1694" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1695" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1696" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1697" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1698" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1699" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1700" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1701" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1702" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1703" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1704" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1705" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1706" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1707" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1708" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1709" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1710" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1711" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1712" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1713" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1714" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1715" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1716" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1717" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1718" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1719" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1720" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1721" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1722" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1723" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1724" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1725" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1726" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1727" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1728" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1729" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1730" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1731" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1732" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1733" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1734" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1735" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1736" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1737" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1738" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1739" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1740" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1741" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1742" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1743" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1744" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1745" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1746" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1747" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1748" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1749" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1750" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1751" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1752" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1753" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1754" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1755" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1756" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1757" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1758" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1759" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1760" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1761" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1762" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1763" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1764" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1765" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1766" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1767" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1768" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1769" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1770" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1771" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1772" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1773" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1774" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1775" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1776" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1777" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1778" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1779" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1780" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1781" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1782" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1783" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1784" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1785" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1786" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1787" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1788" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1789" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1790" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1791" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1792" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1793" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1794" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1795" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1796" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1797" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1798" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1799" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1800" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1801" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1802" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1803" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1804" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1805" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1806" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1807" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1808" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1809" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1810" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1811" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1812" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1813" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1814" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1815" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1816" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1817" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1818" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1819" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1820" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1821" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1822" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1823" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1824" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1825" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1826" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1827" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1828" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1829" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1830" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1831" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1832" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1833" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1834" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1835" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1836" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1837" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1838" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1839" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1840" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1841" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1842" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1843" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1844" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1845" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1846" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1847" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1848" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1849" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1850" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1851" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1852" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1853" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1854" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1855" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1856" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1857" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1858" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1859" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1860" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1861" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1862" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1863" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1864" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1865" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1866" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1867" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1868" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1869" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1870" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1871" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1872" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1873" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1874" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1875" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1876" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1877" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1878" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1879" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1880" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1881" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1882" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1883" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1884" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1885" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1886" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1887" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1888" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1889" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1890" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1891" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1892" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1893" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1894" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1895" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1896" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1897" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1898" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1899" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1900" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1901" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1902" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1903" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1904" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1905" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1906" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1907" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1908" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1909" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1910" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1911" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1912" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1913" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1914" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1915" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1916" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1917" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1918" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1919" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1920" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1921" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1922" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1923" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1924" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1925" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1926" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1927" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1928" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1929" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1930" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1931" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1932" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1933" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1934" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1935" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1936" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1937" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1938" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1939" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1940" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1941" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1942" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1943" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1944" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1945" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1946" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1947" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1948" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1949" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1950" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1951" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1952" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1953" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1954" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1955" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1956" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1957" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1958" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1959" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1960" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1961" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1962" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1963" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1964" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1965" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1966" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1967" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1968" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1969" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1970" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1971" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1972" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1973" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1974" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1975" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1976" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1977" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1978" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1979" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1980" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1981" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1982" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1983" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1984" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1985" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1986" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1987" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1988" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1989" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1990" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1991" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1992" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1993" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1994" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1995" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1996" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1997" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1998" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1999" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2000" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2001" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2002" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2003" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2004" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2005" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2006" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2007" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2008" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2009" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2010" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2011" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2012" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2013" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2014" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2015" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2016" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2017" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2018" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2019" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2020" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2021" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2022" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2023" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2024" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2025" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2026" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2027" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2028" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2029" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2030" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2031" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2032" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2033" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2034" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2035" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2036" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2037" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2038" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2039" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2040" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2041" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2042" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2043" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2044" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2045" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2046" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2047" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2048" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2049" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2050" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2051" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2052" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2053" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2054" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2055" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2056" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2057" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2058" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2059" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2060" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2061" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2062" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2063" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2064" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2065" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2066" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2067" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2068" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2069" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2070" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2071" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2072" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2073" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2074" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2075" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2076" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2077" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2078" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2079" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2080" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2081" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2082" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2083" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2084" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2085" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2086" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2087" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2088" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2089" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2090" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2091" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2092" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2093" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2094" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2095" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2096" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2097" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2098" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2099" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2100" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2101" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2102" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2103" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2104" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2105" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2106" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2107" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2108" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2109" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2110" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2111" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2112" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2113" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2114" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2115" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2116" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2117" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2118" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2119" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2120" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2121" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2122" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2123" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2124" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2125" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2126" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2127" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2128" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2129" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2130" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2131" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2132" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2133" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2134" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2135" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2136" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2137" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2138" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2139" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2140" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2141" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2142" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2143" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2144" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2145" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2146" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2147" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2148" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2149" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2150" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2151" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2152" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2153" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2154" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2155" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2156" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2157" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2158" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2159" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2160" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2161" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2162" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2163" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2164" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2165" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2166" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2167" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2168" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2169" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2170" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2171" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2172" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2173" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2174" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2175" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2176" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2177" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2178" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2179" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2180" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2181" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2182" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2183" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2184" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2185" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2186" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2187" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2188" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2189" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2190" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2191" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2192" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2193" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2194" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2195" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2196" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2197" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2198" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2199" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2200" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2201" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2202" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2203" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2204" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2205" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2206" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2207" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2208" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2209" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2210" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2211" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2212" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2213" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2214" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2215" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2216" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2217" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2218" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2219" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2220" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2221" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2222" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2223" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2224" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2225" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2226" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2227" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2228" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2229" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2230" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2231" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2232" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2233" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2234" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2235" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2236" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2237" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2238" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2239" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2240" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2241" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2242" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2243" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2244" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2245" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2246" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2247" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2248" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2249" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2250" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2251" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2252" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2253" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2254" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2255" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2256" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2257" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2258" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2259" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2260" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2261" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2262" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2263" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2264" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2265" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2266" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2267" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2268" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2269" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2270" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2271" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2272" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2273" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2274" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2275" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2276" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2277" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2278" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2279" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2280" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2281" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2282" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2283" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2284" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2285" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2286" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2287" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2288" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2289" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2290" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2291" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2292" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2293" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2294" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2295" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2296" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2297" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2298" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2299" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2300" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2301" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2302" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2303" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2304" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2305" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2306" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2307" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2308" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2309" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2310" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2311" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2312" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2313" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2314" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2315" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2316" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2317" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2318" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2319" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2320" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2321" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2322" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2323" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2324" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2325" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2326" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2327" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2328" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2329" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2330" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2331" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2332" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2333" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2334" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2335" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2336" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2337" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2338" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2339" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2340" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2341" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2342" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2343" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2344" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2345" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2346" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2347" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2348" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2349" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2350" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2351" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2352" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2353" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2354" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2355" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2356" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2357" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2358" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2359" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2360" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2361" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2362" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2363" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2364" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2365" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2366" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2367" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2368" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2369" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2370" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2371" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2372" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2373" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2374" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2375" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2376" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2377" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2378" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2379" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2380" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2381" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2382" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2383" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2384" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2385" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2386" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2387" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2388" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2389" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2390" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2391" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2392" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2393" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2394" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2395" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2396" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2397" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2398" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2399" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
