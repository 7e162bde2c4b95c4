package dev.orrery.tiled;

import static dev.orrery.tiled.MapFolder.all;
import static dev.orrery.tiled.MapFolder.layer;
import static dev.orrery.tiled.MapFolder.properties;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.physics.CharacterMover;
import dev.orrery.physics.Collider;
import dev.orrery.physics.Physics;
import dev.orrery.physics.PhysicsShape;
import dev.orrery.physics.QueryShape;
import dev.orrery.physics.Trigger;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.Tag;
import dev.orrery.world.World;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.joml.Vector2f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CollidersTest {
  private MapFolder folder;
  private World world;

  @BeforeEach
  void open(@TempDir Path root) {
    folder = new MapFolder(root);
    world = folder.world(RunMode.SIMULATION);
  }

  @AfterEach
  void close() {
    world.close();
  }

  private List<String> shapes() {
    TileMap map = MapFolder.show(world);
    assertThat(map.problems()).isEmpty();
    return all(map, Collider.class).stream().map(CollidersTest::describe).toList();
  }

  private static String describe(Collider collider) {
    Vector2f center = collider.center(new Vector2f());
    Vector2f size = collider.size(new Vector2f());
    String form =
        switch (collider.shape()) {
          case BOX -> size.x + "x" + size.y;
          case CIRCLE -> "circle " + collider.radius();
          default -> collider.shape() + " " + collider.points().length / 2;
        };
    return form + " at " + center.x + "," + center.y + (collider.isOneWay() ? " one-way" : "");
  }

  private boolean isSolid(float x, float y) {
    return !world.module(Physics.class).collidersIn(QueryShape.point(x, y)).isEmpty();
  }

  @Test
  void tilesMergeIntoRowsAndThenBlocks() {
    folder.tiles("#...o", "#....", "#####", "#####");

    assertThat(shapes()).containsExactlyInAnyOrder("1.0x2.0 at 0.5,3.0", "5.0x2.0 at 2.5,1.0");
  }

  @Test
  void oneWayTilesMergeOnlySideways() {
    folder.map(2, 2, layer("", properties("oneWay:bool=true"), "##", "##"));

    assertThat(shapes())
        .containsExactly("2.0x1.0 at 1.0,1.5 one-way", "2.0x1.0 at 1.0,0.5 one-way");
  }

  @Test
  void slopesFlipWithTheirTilesAndJoinIntoOnePolygon() {
    folder.tiles("/\\");

    assertThat(shapes()).containsExactly("POLYGON 3 at 1.0,0.5");
    assertThat(List.of(isSolid(0.2f, 0.8f), isSolid(1, 0.8f), isSolid(1.8f, 0.8f)))
        .containsExactly(false, true, false);
  }

  @Test
  void aTilesClassTagsItsTrigger() {
    folder.tiles("^^^");

    List<Trigger> triggers = all(MapFolder.show(world), Trigger.class);

    assertThat(triggers).hasSize(1);
    assertThat(triggers.get(0).owner().hasTag(new Tag("spikes"))).isTrue();
  }

  @Test
  void aLayerCanMakeAllOrNoneOfItsTilesSolid() {
    folder.map(
        3,
        1,
        layer("visible='0' offsetx='2'", properties("solid:bool=true"), "o..")
            + layer("", properties("solid:bool=false"), ".#.")
            + layer("parallaxx='0.5'", "", "..#"));

    assertThat(shapes()).containsExactly("1.0x1.0 at 1.0,0.5");
  }

  @Test
  void aGroupsPropertiesReachItsColliders() {
    folder.map(
        1,
        1,
        "<group>%s%s</group>"
            .formatted(
                properties("friction:float=0.1", "restitution:float=0.9"), layer("", "", "#")));

    Collider collider = all(MapFolder.show(world), Collider.class).get(0);

    assertThat(List.of(collider.friction(), collider.restitution())).containsExactly(0.1f, 0.9f);
  }

  @Test
  void objectsOfASolidLayerAndTileObjectsCollide() {
    folder.map(
        10,
        10,
        """
        <objectgroup>%s
         <object id='1' x='4' y='4' width='8' height='4' rotation='90'/>
         <object id='2' x='20' y='20' width='8' height='8'><ellipse/></object>
         <object id='3' x='0' y='40'><polyline points='0,0 8,-8 16,0'/></object>
         <object id='4' x='1' y='1'><point/></object>
        </objectgroup>
        <objectgroup><object id='5' gid='1' x='32' y='40' width='8' height='4'/></objectgroup>
        """
            .formatted(properties("solid:bool=true")));

    assertThat(shapes())
        .containsExactlyInAnyOrder(
            "1.0x2.0 at 0.5,8.0",
            "circle 1.0 at 6.0,4.0",
            "CHAIN 3 at 2.0,1.0",
            "2.0x1.0 at 9.0,0.5");
  }

  @Test
  void shapesDrawnFreehandLeaveNoGap() {
    folder.write(
        "art/tiles.tsx",
        MapFolder.TILESET.replace(
            "id=\"1\" width=\"4\" height=\"4\"",
            "x=\"0.18\" y=\"-0.2\" width=\"3.7\" height=\"4.1\""));
    folder.tiles("###");

    assertThat(shapes()).containsExactly("3.0x1.0 at 1.5,0.5");
  }

  @Test
  void isometricCellsMergeIntoOneDiamond() {
    folder.map(
        "orientation='isometric' width='3' height='3' tilewidth='8' tileheight='4'",
        layer("", properties("solid:bool=true"), "ooo", "ooo", "ooo"));

    assertThat(shapes()).containsExactly("POLYGON 4 at 3.0,1.5");
  }

  @Test
  void aPolygonThatCrossesItselfIsReportedAndItsOutlineCollides() {
    folder.map(
        4,
        4,
        "<objectgroup>%s\n<object id='1'><polygon points='0,0 8,8 8,0 0,4'/></object></objectgroup>"
            .formatted(properties("solid:bool=true")));

    TileMap map = MapFolder.show(world);

    assertThat(map.problems().toString()).contains("level.tmx:4:", "crosses or touches itself");
    assertThat(all(map, Collider.class).get(0).shape()).isEqualTo(PhysicsShape.Shape.CHAIN);
  }

  @Test
  void mergedShapesCoverExactlyWhatTheTilesDo() {
    Random random = new Random(5);
    String[] rows = new String[20];
    Arrays.setAll(
        rows,
        y ->
            random
                .ints(20, 0, 6)
                .mapToObj(i -> "" + "..##/\\".charAt(i))
                .collect(Collectors.joining()));
    folder.tiles(rows);
    MapFolder.show(world);

    for (int i = 0; i < 400; i++) {
      char tile = rows[i / 20].charAt(i % 20);
      float x = i % 20;
      float y = 19 - i / 20;
      assertThat(isSolid(x + 0.2f, y + 0.5f)).isEqualTo(tile == '#' || tile == '\\');
      assertThat(isSolid(x + 0.8f, y + 0.5f)).isEqualTo(tile == '#' || tile == '/');
    }
  }

  @ParameterizedTest
  @CsvSource({"true, 1", "true, -1", "false, 1", "false, -1"})
  void aCharacterCrossesFloorsSlopesAndPlatformsWithoutCatching(boolean box, int direction) {
    folder.tiles(
        "..........................",
        "....../##--##\\............",
        "...../###..###\\.../\\......",
        "###--###########--####--##");
    MapFolder.show(world);
    CharacterMover mover = character(box, direction > 0 ? 1 : 25, 1.51f);
    // With no step height, any seam would stop it.
    mover.setStepHeight(0);

    for (int i = 0; i < 500 && Math.abs(mover.ownerTransform().x() - 13) < 12.1f; i++) {
      float before = mover.ownerTransform().x();
      mover.setVelocity(5f * direction, Math.min(0, mover.velocity(new Vector2f()).y) - 0.5f);
      mover.moveAndSlide(1 / 60f);
      world.update(1 / 60f);
      assertThat((mover.ownerTransform().x() - before) * direction)
          .as("at %s", before)
          .isGreaterThan(0.02f);
    }

    assertThat((mover.ownerTransform().x() - 13) * direction).isGreaterThan(12);
    assertThat(mover.ownerTransform().y()).isCloseTo(1.51f, within(0.02f));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aCharacterSlidesDownAWallOfManyBoxes(boolean box) {
    folder.tiles(".#..", ".##.", ".#..", ".###", ".#..", ".##.", "####");
    MapFolder.show(world);
    CharacterMover mover = character(box, 0.65f, 6.4f);

    for (int i = 0; i < 60; i++) {
      mover.setVelocity(3, -5);
      mover.moveAndSlide(1 / 60f);
      world.update(1 / 60f);
    }

    assertThat(mover.ownerTransform().y()).isCloseTo(1.51f, within(0.02f));
  }

  private CharacterMover character(boolean box, float x, float y) {
    GameObject hero = world.createObject("hero");
    hero.transform().setPosition(x, y);
    Collider collider = hero.add(Collider.class).setBox(0.6f, 1);
    if (!box) {
      collider.setCapsule(0.6f, 1);
    }
    CharacterMover mover = hero.add(CharacterMover.class);
    world.update(1 / 60f);
    return mover;
  }
}
