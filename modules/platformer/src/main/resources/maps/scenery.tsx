<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="scenery" tilewidth="72" tileheight="80" tilecount="3" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="64" height="80" source="../art/tree.png"/>
 </tile>
 <tile id="1">
  <image width="36" height="17" source="../art/bush.png"/>
 </tile>
 <tile id="2">
  <image width="72" height="72" source="../art/glow.png"/>
 </tile>
</tileset>
