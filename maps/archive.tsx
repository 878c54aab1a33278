<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="archive" tilewidth="100" tileheight="80" tilecount="7" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="floor">
  <image width="100" height="80" source="tiles/archive/floor-1.svg"/>
 </tile>
 <tile id="1" type="floor">
  <image width="100" height="80" source="tiles/archive/floor-2.svg"/>
 </tile>
 <tile id="2" type="floor">
  <image width="100" height="80" source="tiles/archive/floor-3.svg"/>
 </tile>
 <tile id="3" type="floor">
  <image width="100" height="80" source="tiles/archive/floor-4.svg"/>
 </tile>
 <tile id="4" type="wall">
  <image width="100" height="80" source="tiles/archive/wall.svg"/>
 </tile>
 <tile id="5" type="stack">
  <image width="100" height="80" source="tiles/archive/stack.svg"/>
 </tile>
 <tile id="6" type="crate">
  <image width="100" height="80" source="tiles/archive/crate.svg"/>
 </tile>
</tileset>
