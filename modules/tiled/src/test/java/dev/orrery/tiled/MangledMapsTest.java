package dev.orrery.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.scene.file.Problem;
import dev.orrery.world.AssetPath;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.asset.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a file is damaged, the map works or has a problem with a line, and nothing throws. */
class MangledMapsTest {
  private static final int ROUNDS = Integer.getInteger("tiled.rounds", 400);
  private static final Pattern WORD = Pattern.compile("[\\w.#-]+");
  private static final List<String> ODD =
      List.of(
          "",
          "0",
          "-1",
          "1",
          "0.0001",
          "1e9",
          "-1e9",
          "65536",
          "4294967295",
          "NaN",
          "null",
          "true",
          "[]",
          "{}",
          "<",
          "\"",
          "&x;",
          "\u0000",
          "isometric",
          "hexagonal",
          "staggered",
          "class",
          "..");

  private static final String TMX =
      """
      <map orientation="orthogonal" width="2" height="2" tilewidth="4" tileheight="4" infinite="0" hexsidelength="2">
       <tileset firstgid="1" source="../art/tiles.tsx"/>
       <tileset firstgid="20" tilewidth="4" tileheight="4" tilerendersize="grid"><tileoffset x="1" y="2"/>
        <tile id="0" x="1" y="1" width="3" height="2"><image source="../art/tiles.png" trans="000080"/></tile>
       </tileset>
       <layer width="2" height="2"><data encoding="csv">1,2,3,4</data></layer>
       <group offsetx="1" parallaxx="1" opacity="0.5" tintcolor="#ff8080">
        <properties><property name="friction" type="float" value="0.2"/></properties>
        <layer width="2" height="2"><data encoding="base64" compression="zlib">%s</data></layer>
        <imagelayer repeatx="1" repeaty="1" parallaxy="0.5"><image source="../art/tiles.png"/></imagelayer>
       </group>
       <objectgroup>
        <properties><property name="solid" type="bool" value="true"/></properties>
        <object id="1" template="../thing.tx" x="3" y="4" rotation="30"/>
        <object id="2" x="1" y="1"><polygon points="0,0 4,0 4,4 2,1"/></object>
        <object id="3" type="zone" width="3" height="2"><ellipse/>
         <properties><property name="Trigger.center" type="class"><properties><property name="x" value="1"/></properties></property></properties>
        </object>
        <object id="4" gid="2" x="2" y="6" width="5" height="5"/>
       </objectgroup>
      </map>
      """;

  private static final String JSON =
      """
      {"type": "map", "orientation": "isometric", "width": 2, "height": 2, "tilewidth": 8, "tileheight": 4, "infinite": true,
       "tilesets": [{"firstgid": 1, "image": "../art/tiles.png", "tilewidth": 4, "tileheight": 4, "spacing": 0, "margin": 0,
         "grid": {"orientation": "isometric", "width": 8, "height": 4},
         "tiles": [{"id": 0, "animation": [{"tileid": 1, "duration": 50}], "objectgroup": {"objects": [{"width": 4, "height": 4}]}}]}],
       "layers": [{"type": "group", "layers": [
         {"type": "tilelayer", "chunks": [{"x": -1, "y": 0, "width": 2, "height": 1, "data": [1, 2147483649]}]},
         {"type": "objectgroup", "objects": [
           {"id": 1, "type": "zone", "x": 1, "y": 2, "polyline": [{"x": 0, "y": 0}, {"x": 3, "y": 1}],
            "properties": [{"name": "Trigger", "type": "class", "value": {"center": {"x": 1}, "noticesFixed": true}}]},
           {"id": 2, "name": "start", "point": true}]}]}]}
      """;

  private static final String TEMPLATE =
      """
      <template><tileset firstgid="1" source="art/tiles.tsx"/><object type="zone" gid="6" width="4" height="4"/></template>
      """;

  @ParameterizedTest
  @ValueSource(strings = {"maps/level.tmx", "maps/level.tmj", "art/tiles.tsx", "thing.tx"})
  void aMangledFileGivesAMapOrAProblem(String file, @TempDir Path root) throws IOException {
    MapFolder folder = new MapFolder(root);
    folder.write("maps/level.tmx", TMX.formatted(FormatsTest.base64("zlib", 6, 20, 0, 0xa0000002)));
    folder.write("maps/level.tmj", JSON);
    folder.write("thing.tx", TEMPLATE);
    folder.write(
        "prefabs/zone.prefab.json",
        """
        {"format": "orrery-scene", "version": 1, "objects": [
          {"id": 1, "components": [{"$type": "Trigger"}, {"$type": "MapObject", "fitShapes": true}]}]}
        """);
    String whole = Files.readString(root.resolve(file));
    AssetPath path = file.endsWith(".tmj") ? new AssetPath(file) : MapFolder.MAP;
    Logger log = Logger.getLogger(Assets.class.getName());
    log.setLevel(Level.OFF);
    int refused = 0;
    try (World world = folder.world(RunMode.SIMULATION)) {
      assertThat(use(world, path)).isEmpty();
      for (int seed = 0; seed < ROUNDS; seed++) {
        String text = mangle(whole, new Random(seed * 7919L));
        folder.write(file, text);
        world.module(Assets.class).reload(new AssetPath(file));
        List<Problem> problems;
        try {
          problems = use(world, path);
        } catch (RuntimeException e) {
          throw new AssertionError("Seed " + seed + ":\n" + text, e);
        }
        assertThat(problems)
            .as("Seed %d", seed)
            .allMatch(each -> each.line() > 0 && !each.file().isEmpty());
        refused +=
            problems.stream().anyMatch(each -> each.severity() == Problem.Severity.ERROR) ? 1 : 0;
      }
    } finally {
      log.setLevel(null);
    }
    assertThat(refused).isBetween(ROUNDS / 10, ROUNDS * 19 / 20);
  }

  private static List<Problem> use(World world, AssetPath path) {
    world.clear();
    TileMap map = world.createObject("").add(TileMap.class).setMap(path);
    world.update(1 / 60f);
    MapFolder.render(world, 1, 1, 16, 16);
    return map.problems();
  }

  private static String mangle(String whole, Random random) {
    StringBuilder text = new StringBuilder(whole);
    for (int edits = 1 + random.nextInt(2); edits > 0 && text.length() > 20; edits--) {
      List<MatchResult> words = WORD.matcher(text.toString()).results().toList();
      List<MatchResult> numbers =
          words.stream().filter(word -> word.group().matches("[\\d.-]+")).toList();
      List<MatchResult> targets = numbers.isEmpty() || random.nextBoolean() ? words : numbers;
      MatchResult word = targets.get(random.nextInt(targets.size()));
      int at = random.nextInt(text.length());
      switch (random.nextInt(10)) {
        case 0 -> text.setLength(at);
        case 1 -> text.delete(at, at + 1 + random.nextInt(20));
        case 2 -> text.setCharAt(at, (char) random.nextInt(256));
        case 3 ->
            text.replace(word.start(), word.end(), words.get(random.nextInt(words.size())).group());
        default -> text.replace(word.start(), word.end(), ODD.get(random.nextInt(ODD.size())));
      }
    }
    return text.toString();
  }
}
