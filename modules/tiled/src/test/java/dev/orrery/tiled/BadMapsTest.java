package dev.orrery.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.orrery.scene.file.SceneException;
import dev.orrery.world.AssetPath;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.asset.Assets;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadMapsTest {
  private MapFolder folder;

  @BeforeEach
  void open(@TempDir Path root) {
    folder = new MapFolder(root);
  }

  private String errorOf(Path map) {
    return catchThrowableOfType(
            SceneException.class, () -> MapImage.writePng(map, folder.root.resolve("out.png")))
        .getMessage();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <layer width='1' height='1'>                                           | 3 | This is not valid XML. The element type "layer" must be terminated
          <layer height='1'/>                                                    | 3 | This layer has no "width"
          <layer width='2' height='1'><data encoding='csv'>1</data></layer>      | 3 | needs 2 tile ids, but there are 1
          <layer width='1' height='1'><data encoding='csv'>1,2</data></layer>    | 3 | but there are more
          <layer width='2' height='1'><data encoding='csv'>~1,~x</data></layer>  | 5 | "x" is no tile id
          <layer width='1' height='1'><data encoding='base64'>*</data></layer>   | 3 | not valid base64
          <layer width='1' height='1'><data encoding='rot13'>1</data></layer>    | 3 | one of csv, base64
          <layer width='1' height='1'><data encoding='base64' compression='zlib'>AAAA</data></layer> | 3 | not valid zlib
          <layer width='1' height='1'><data encoding='base64' compression='zstd'>AAAA</data></layer> | 3 | set "Tile Layer Format" to
          <layer width='900000' height='900000'/>                                | 3 | limit of 32000000 cells
          <group opacity='0,5'/>                                                 | 3 | The "opacity" of this group is "0,5", but it must be a number
          <group offsetx='NaN'/>                                                 | 3 | must be a number
          <group tintcolor='red'/>                                               | 3 | must be a colour
          ~<tileset firstgid='9' source='gone.tsx'/>                             | 4 | gone.tsx" cannot be read: there is no such file
          <objectgroup>~<object template='gone.tx'/></objectgroup>               | 4 | gone.tx" cannot be read
          <objectgroup><object><polygon points='0,0 1'/></object></objectgroup>  | 3 | must be pairs
          <imagelayer><image format='png'><data>AAAA</data></image></imagelayer> | 3 | stored inside the file
          """)
  void aBadTmxFileGivesItsNameLineAndCause(String content, int line, String cause) {
    assertThat(errorOf(folder.map(1, 1, content.replace('~', '\n'))))
        .contains("level.tmx:" + line + ":", cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                                      | 1 | The file is empty
          []                                                      | 1 | starts with {
          {~"layers": [                                           | 2 | This is not valid JSON
          {"format": "orrery-scene"}                              | 1 | no map of Tiled's
          {"type": "tileset"}                                     | 1 | holds a "tileset", where a map
          {"layers": [],~"layers": []}                            | 2 | Duplicate
          {"layers": [],~~"orientation": "round"}                 | 3 | one of orthogonal, isometric, staggered, hexagonal
          {"layers": [{"type": "tilelayer", "data": [1,~-1]}]}    | 2 | from 0 to 4294967295
          {"width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "layers": [{"type": "objectgroup", "objects": [{~"gid": 3}]}]} | 2 | belongs to no tileset
          """)
  void aBadJsonFileGivesItsNameLineAndCause(String content, int line, String cause) {
    assertThat(errorOf(folder.write("level.tmj", content.replace('~', '\n'))))
        .contains("level.tmj:" + line + ":", cause);
  }

  @Test
  void aFileWhoseNameHasTheOtherFormatIsToldSo() {
    assertThat(errorOf(folder.write("level.tmx", "{}"))).contains("holds JSON", "Rename it");
    assertThat(errorOf(folder.write("level.tmj", "<map/>"))).contains("holds XML", "Rename it");
  }

  @Test
  void aFaultInATilesetNamesTheTileset() {
    folder.write("art/tiles.tsx", MapFolder.TILESET.replace("\"300\"", "\"long\""));

    assertThat(errorOf(folder.tiles("~"))).contains("tiles.tsx:10:", "\"long\"");
  }

  @Test
  void aLostTileIsLeftOutWithAWarning() throws IOException {
    Path map =
        folder.map(1, 1, "<layer width='1' height='1'><data encoding='csv'>99</data></layer>");

    assertThat(MapImage.writePng(map, folder.root.resolve("out.png")).toString())
        .contains("level.tmx:3:", "tile 98 of the tileset \"tiles\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"'text'", "SYSTEM 'private.txt'"})
  void entitiesAreRefused(String declaration) {
    folder.write("private.txt", "kept private");
    Path map =
        folder.write(
            "level.tmx", "<!DOCTYPE map [<!ENTITY e " + declaration + ">]>\n<map>&e;</map>");

    assertThat(errorOf(map))
        .contains("level.tmx:2:", "entities are not read")
        .doesNotContain("kept private");
  }

  @Test
  void anEntityInAnAttributeIsRefusedToo() {
    Path map = folder.write("level.tmx", "<!DOCTYPE map [<!ENTITY e '1'>]>\n<map width='&e;'/>");

    assertThat(errorOf(map)).contains("level.tmx:2:", "entity \"e\"");
  }

  @Test
  void inputPastALimitIsRefused() throws IOException {
    assertThat(errorOf(folder.map(1, 1, "<group>".repeat(10_000)))).contains("limit of 64");
    assertThat(errorOf(folder.write("deep.json", "{\"a\": " + "[".repeat(10_000))))
        .contains("limit of 64");
    String expanding = FormatsTest.base64("gzip", new int[2_000_000]);
    assertThat(
            errorOf(
                folder.map(
                    1,
                    1,
                    "<layer width='1' height='1'><data encoding='base64' compression='gzip'>"
                        + expanding
                        + "</data></layer>")))
        .contains("there are more");
    Path huge = folder.write("huge.tmx", "");
    try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
      file.setLength(129 << 20);
    }
    assertThat(errorOf(huge)).contains("limit of 128 MiB");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<tileset firstgid='9' source='../../art/tiles.tsx'/>",
        "<tileset firstgid='9' source='OUTSIDE/art/tiles.tsx'/>",
        "<imagelayer><image source='OUTSIDE/art/tiles.png'/></imagelayer>"
      })
  void inAWorldNoPathLeadsOutOfTheAssetRoot(String content) {
    MapFolder inner = new MapFolder(folder.root.resolve("assets"));
    inner.map(1, 1, content.replace("OUTSIDE", folder.root.toString()));

    try (World world = inner.world(RunMode.SIMULATION)) {
      assertThat(MapFolder.show(world).problems().toString())
          .contains("level.tmx:3:", "leads out of the asset root");
    }
  }

  @Test
  void aMapWithAnAbsolutePathFindsTheFilesBesideIt() {
    AssetPath outside = new AssetPath(folder.tiles("#").toString());

    try (World world = new MapFolder(folder.root.resolve("assets")).world(RunMode.SIMULATION)) {
      TileMap map = world.createObject("level").add(TileMap.class).setMap(outside).load();

      assertThat(map.problems()).isEmpty();
    }
  }

  @Test
  void requiringAnObjectThatIsNotThereNamesItAndTheMap() {
    folder.map(1, 1, "<objectgroup><object id='1' name='start'/></objectgroup>");

    try (World world = folder.world(RunMode.SIMULATION)) {
      TileMap map = MapFolder.show(world);

      assertThat(map.requireObject("start").name()).isEqualTo("start");
      assertThat(
              catchThrowableOfType(NoSuchElementException.class, () -> map.requireObject("exit")))
          .hasMessageContainingAll("maps/level.tmx", "\"exit\"");
    }
  }

  @Test
  void aMapThatHoldsItselfIsReported() {
    folder.write(
        "prefabs/room.prefab.json",
        """
        {"format": "orrery-scene", "version": 1, "objects": [
          {"id": 1, "components": [{"$type": "TileMap", "map": "maps/level.tmx"}]}]}
        """);
    folder.map(1, 1, "<objectgroup><object id='1' type='room'/></objectgroup>");

    try (World world = folder.world(RunMode.SIMULATION)) {
      assertThat(MapFolder.all(MapFolder.show(world), TileMap.class)).hasSize(2);
      assertThat(world.module(Assets.class).problems().toString()).contains("shows the map itself");
    }
  }
}
