<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="mainframe" tilewidth="100" tileheight="150" tilecount="16" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="floor">
  <image width="100" height="80" source="tiles/floor-plain.svg"/>
 </tile>
 <tile id="1" type="floor">
  <image width="100" height="80" source="tiles/floor-rivets.svg"/>
 </tile>
 <tile id="2" type="floor">
  <image width="100" height="80" source="tiles/floor-circuit.svg"/>
 </tile>
 <tile id="3" type="floor">
  <image width="100" height="80" source="tiles/floor-traces.svg"/>
 </tile>
 <tile id="4" type="floor">
  <image width="100" height="80" source="tiles/floor-vent.svg"/>
 </tile>
 <tile id="5" type="floor">
  <image width="100" height="80" source="tiles/floor-grate.svg"/>
 </tile>
 <tile id="6" type="floor">
  <image width="100" height="80" source="tiles/floor-start.svg"/>
 </tile>
 <tile id="7" type="wall">
  <image width="100" height="150" source="tiles/wall.svg"/>
 </tile>
 <tile id="8" type="stack">
  <image width="100" height="150" source="tiles/stack.svg"/>
 </tile>
 <tile id="9" type="crate">
  <image width="100" height="150" source="tiles/crate.svg"/>
 </tile>
 <tile id="10" type="floor">
  <image width="100" height="80" source="tiles/floor-cable.svg"/>
 </tile>
 <tile id="11" type="floor">
  <image width="100" height="80" source="tiles/floor-conduit.svg"/>
 </tile>
 <tile id="12" type="floor">
  <image width="100" height="80" source="tiles/floor-hazard.svg"/>
 </tile>
 <tile id="13" type="floor">
  <image width="100" height="80" source="tiles/floor-cracked.svg"/>
 </tile>
 <tile id="14" type="floor">
  <image width="100" height="80" source="tiles/floor-honeycomb.svg"/>
 </tile>
 <tile id="15" type="floor">
  <image width="100" height="80" source="tiles/floor-fan.svg"/>
 </tile>
</tileset>
