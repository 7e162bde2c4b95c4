package dev.orrery.tiled;

import static dev.orrery.tiled.MapFolder.all;
import static dev.orrery.tiled.MapFolder.properties;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.draw.Color;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.physics.PhysicsShape;
import dev.orrery.physics.Trigger;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjectsTest {
  enum Mood {
    CALM,
    ANGRY
  }

  record Stats(int health, float armour) {}

  static final class Enemy extends Component {
    float speed = 1;
    int lives;
    boolean flies;
    String says = "";
    Mood mood = Mood.CALM;
    List<Mood> moods = new ArrayList<>();
    Color tint = Color.WHITE;
    AssetPath sound;
    GameObject friend;
    MapObject path;
    Stats stats = new Stats(10, 2);
    final Vector2f reach = new Vector2f(1, 1);
    transient float speedAtStart;

    @Override
    protected void onInitialize() {
      speedAtStart = speed;
    }
  }

  record Loot(int coins, int gems) {}

  static final class Gun extends Component {
    float speed;
    int ammo;
    GameObject target;
  }

  private MapFolder folder;
  private World world;

  @BeforeEach
  void open(@TempDir Path root) {
    folder = new MapFolder(root);
    folder.write(
        "prefabs/bat.prefab.json",
        """
        {"format": "orrery-scene", "version": 1,
         "parameters": {"shots": [{"object": 2, "component": "Gun", "field": "ammo"}],
                        "aim": [{"object": 2, "component": "Gun", "field": "target"}]},
         "objects": [{"id": 1, "name": "bat", "components": [{"$type": "Enemy"}, {"$type": "Loot", "gems": 1}]},
                     {"id": 2, "parent": 1, "components": [{"$type": "Gun"}]}]}
        """);
    folder.write(
        "zones/exit.prefab.json",
        """
        {"format": "orrery-scene", "version": 1, "objects": [
          {"id": 1, "components": [{"$type": "Trigger"}, {"$type": "MapObject", "fitShapes": true}]}]}
        """);
    world =
        folder.world(
            RunMode.SIMULATION,
            binder -> {
              ComponentBinder.on(binder).noUpdate(Enemy.class);
              ComponentBinder.on(binder).noUpdate(Gun.class);
              ComponentBinder.on(binder).data(Loot.class);
              TiledBinder.on(binder).prefab("Exit", new AssetPath("zones/exit.prefab.json"));
            });
  }

  @AfterEach
  void close() {
    world.close();
  }

  /** Shows a map of 10 by 10 units, whose first object is on line 4. */
  private TileMap show(String objects) {
    folder.map(10, 10, "<objectgroup>\n" + objects + "</objectgroup>");
    return MapFolder.show(world);
  }

  private static List<Float> place(GameObject object) {
    return List.of(object.transform().globalX(), object.transform().globalY());
  }

  @Test
  void propertiesOfEveryTypeReachFieldsBeforeTheFirstCallback() {
    TileMap map =
        show(
            "<object id='1' name='one' type='bat'>"
                + properties(
                    "speed:float=2.5",
                    "lives:int=3",
                    "flies:bool=true",
                    "says:string=eek",
                    "mood:string=angry",
                    "moods:string=ANGRY,CALM",
                    "tint:color=#80ff0000",
                    "sound:file=../sounds/eek.wav",
                    "friend:object=2",
                    "path:object=3",
                    "shots:int=7",
                    "coins:int=4",
                    "aim:object=2",
                    "Gun.speed:float=9")
                + "</object><object id='2' name='two' class='bat'/>"
                + "<object id='3' x='4' y='4'><polyline points='0,0 8,-4'/></object>");

    Enemy enemy = map.findObject("one").require(Enemy.class);
    Gun gun = enemy.owner().getDown(Gun.class);
    assertThat(map.problems()).isEmpty();
    assertThat(List.of(enemy.speedAtStart, enemy.lives, enemy.flies, enemy.says, enemy.mood))
        .isEqualTo(List.of(2.5f, 3, true, "eek", Mood.ANGRY));
    assertThat(enemy.moods).containsExactly(Mood.ANGRY, Mood.CALM);
    assertThat(enemy.owner().getData(Loot.class)).isEqualTo(new Loot(4, 1));
    assertThat(enemy.tint.argb()).isEqualTo(0x80ff0000);
    assertThat(enemy.sound).isEqualTo(new AssetPath("sounds/eek.wav"));
    assertThat(enemy.friend).isSameAs(map.findObject("two")).isSameAs(gun.target);
    assertThat(enemy.path.points()).containsExactly(0, 0, 2, 1);
    assertThat(place(enemy.path.owner())).containsExactly(1f, 9f);
    assertThat(List.of(gun.ammo, gun.speed)).isEqualTo(List.of(7, 9f));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aClassPropertySetsOnlyTheMembersThatItHas(boolean json) {
    folder.write(
        "maps/level.tmj",
        """
        {"width": 1, "height": 1, "tilewidth": 4, "tileheight": 4, "layers": [
          {"type": "objectgroup", "objects": [{"id": 1, "name": "one", "type": "bat", "properties": [
            {"name": "stats", "type": "class", "propertytype": "Stats", "value": {"health": 3}},
            {"name": "Enemy", "type": "class", "value": {"reach": {"y": 5}, "sound": "a.wav", "friend": 1}}]}]}]}
        """);
    TileMap map =
        show(
            """
            <object id='1' name='one' type='bat'><properties>
             <property name='stats' type='class' propertytype='Stats'>%s</property>
             <property name='Enemy' type='class'><properties>
              <property name='reach' type='class'>%s</property>
              <property name='sound' type='file' value='a.wav'/>
              <property name='friend' type='object' value='1'/>
             </properties></property>
            </properties></object>
            """
                .formatted(properties("health:int=3"), properties("y:float=5")));
    if (json) {
      map.setMap(new AssetPath("maps/level.tmj")).load();
    }

    Enemy enemy = map.findObject("one").require(Enemy.class);
    assertThat(map.problems()).isEmpty();
    assertThat(enemy.stats).isEqualTo(new Stats(3, 2));
    assertThat(enemy.reach).isEqualTo(new Vector2f(1, 5));
    assertThat(enemy.sound).isEqualTo(new AssetPath("maps/a.wav"));
    assertThat(enemy.friend).isSameAs(enemy.owner());
  }

  @Test
  void anObjectInheritsFromItsTemplateAndItsTile() {
    folder.write(
        "art/tiles.tsx",
        MapFolder.TILESET.replace(
            "<tile id=\"5\">",
            "<tile id='5' type='bat'>"
                + properties("lives:int=1", "speed:int=1", "says:string=a")));
    folder.write(
        "templates/deep/bat.tx",
        """
        <template><tileset firstgid='101' source='../../art/tiles.tsx'/>
        <object name='big' gid='106' width='8' height='8'>%s</object></template>
        """
            .formatted(properties("lives:int=2", "speed:int=2", "sound:file=b.wav")));

    TileMap map =
        show(
            "<object id='1' template='../templates/deep/bat.tx' x='8' y='40'>%s</object>"
                .formatted(properties("lives:int=3")));

    Enemy enemy = map.findObject("big").require(Enemy.class);
    assertThat(List.of(enemy.lives, enemy.speed, enemy.says)).isEqualTo(List.of(3, 2f, "a"));
    assertThat(enemy.sound).isEqualTo(new AssetPath("templates/deep/b.wav"));
    assertThat(place(enemy.owner())).containsExactly(3f, 1f);
    assertThat(enemy.ownerTransform().scale(new Vector3f())).isEqualTo(new Vector3f(2, 2, 1));
  }

  @Test
  void anInstanceStandsAtTheCentreAndIsTurnedAndMirroredAsInTiled() {
    TileMap map =
        show(
            """
            <object id='1' name='turned' type='bat' x='8' y='8' width='8' height='4' rotation='90'/>
            <object id='2' name='mirrored' type='bat' gid='2147483653' x='8' y='8'/>
            <object id='3' name='start' x='6' y='38'><point/></object>
            <object id='4' x='1' y='1' width='3' height='3'/>
            """);

    assertThat(place(map.findObject("turned"))).containsExactly(1.5f, 7f);
    assertThat(map.findObject("turned").transform().rotationZ()).isCloseTo(-1.5708f, within(1e-4f));
    assertThat(map.findObject("turned").require(MapObject.class).size(new Vector2f()))
        .isEqualTo(new Vector2f(2, 1));
    assertThat(place(map.findObject("mirrored"))).containsExactly(2.5f, 8.5f);
    assertThat(map.findObject("mirrored").transform().scale(new Vector3f()).x).isEqualTo(-1);
    assertThat(place(map.findObject("start"))).containsExactly(1.5f, 0.5f);
    assertThat(all(map, MapObject.class)).extracting(MapObject::id).containsExactly(1, 2, 3);
  }

  @Test
  void aPrefabCanTakeTheFormThatWasDrawn() {
    TileMap map =
        show(
            "<object id='1' name='exit' type='Exit' x='8' y='8' width='12' height='4' rotation='30'/>");

    Trigger trigger = map.findObject("exit").require(Trigger.class);
    assertThat(trigger.shape()).isEqualTo(PhysicsShape.Shape.BOX);
    assertThat(trigger.size(new Vector2f())).isEqualTo(new Vector2f(3, 1));
    assertThat(trigger.center(new Vector2f()).length()).isZero();
  }

  @Test
  void aTileObjectIsDrawnUnlessAPrefabTakesItsPlace() {
    show("<object id='1' gid='5' x='0' y='40'/><object id='2' type='bat' gid='5' x='4' y='40'/>");

    BufferedImage image = MapFolder.render(world, 1, 0.5f, 8, 4);

    assertThat(image.getRGB(0, 0)).isEqualTo(MapFolder.pixel(0, 4));
    assertThat(image.getRGB(4, 0)).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sped:float=2      | no parameter or field "sped", so the property has no effect. Did you mean "speed"?
          lives:float=2.5   | "lives" must be a whole number, but is "2.5"
          shots:string=many | "shots" must be a whole number, but is "many"
          mood:string=sad   | must be one of CALM, ANGRY
          friend:object=99  | must be the id of an object in the map
          aim:object=1      | parameters refer in a circle
          tint:string=red   | it must be a colour
          stats:int=1       | must be a class with the members health, armour
          """)
  void aPropertyThatDoesNotFitIsReportedAndTheRestAreSet(String property, String message) {
    TileMap map =
        show(
            "<object id='1' name='one' type='bat'>%s</object>"
                .formatted(properties(property, "flies:bool=true")));

    assertThat(map.problems()).hasSize(1);
    assertThat(map.problems().get(0).toString())
        .contains("level.tmx:4:", "object 1 \"one\"", message);
    assertThat(map.findObject("one").require(Enemy.class).flies).isTrue();
  }

  @Test
  void aClassWithNoPrefabIsReportedOnceAndGivesPlainObjects() {
    TileMap map =
        show(
            "<object id='1' type='bta'>%s</object><object id='2' type='bta'/>"
                .formatted(properties("a:int=4")));

    assertThat(map.problems()).hasSize(1);
    assertThat(map.problems().get(0).message()).contains("\"bta\"", "prefabs/bta.prefab.json");
    assertThat(all(map, MapObject.class))
        .extracting(MapObject::className)
        .containsExactly("bta", "bta");
    assertThat(all(map, MapObject.class).get(0).findProperty("a")).isEqualTo("4");
  }
}
