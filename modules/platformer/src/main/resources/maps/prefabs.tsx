<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="prefabs" tilewidth="16" tileheight="16" tilecount="13" columns="13">
 <image source="../art/markers.png" width="208" height="16"/>
 <tile id="0" type="coin"/>
 <tile id="1" type="gem"/>
 <tile id="2" type="beetle"/>
 <tile id="3" type="frog"/>
 <tile id="4" type="bat"/>
 <tile id="5" type="spring"/>
 <tile id="6" type="checkpoint"/>
 <tile id="7" type="crate"/>
 <tile id="8" type="lift"/>
 <tile id="9" type="loose-rock"/>
 <tile id="10" type="seesaw"/>
 <tile id="11" type="sign"/>
 <tile id="12" type="rope-bridge"/>
</tileset>
