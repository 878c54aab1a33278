<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="hazards" tilewidth="100" tileheight="80" tilecount="9" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="capacitor">
  <image width="100" height="80" source="tiles/capacitor.svg"/>
 </tile>
 <tile id="1" type="glass">
  <image width="100" height="80" source="tiles/glass.svg"/>
 </tile>
 <tile id="2" type="pit">
  <image width="100" height="80" source="tiles/pit.svg"/>
 </tile>
 <tile id="3" type="hotplate">
  <image width="100" height="80" source="tiles/hotplate.svg"/>
 </tile>
 <tile id="4" type="beacon">
  <image width="100" height="80" source="tiles/beacon.svg"/>
 </tile>
 <tile id="5" type="belt-north">
  <image width="100" height="80" source="tiles/belt-north.svg"/>
 </tile>
 <tile id="6" type="belt-east">
  <image width="100" height="80" source="tiles/belt-east.svg"/>
 </tile>
 <tile id="7" type="belt-south">
  <image width="100" height="80" source="tiles/belt-south.svg"/>
 </tile>
 <tile id="8" type="belt-west">
  <image width="100" height="80" source="tiles/belt-west.svg"/>
 </tile>
</tileset>
