<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="faces" tilewidth="32" tileheight="36" tilecount="4" columns="4">
 <tile id="0" type="wool"/>
 <tile id="1" class="corn"/>
 <tile id="2" type="wool"><properties><property name="hidden" type="bool" value="true"/></properties></tile>
</tileset>
