package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.world.spi.Ids;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ObjectIdentityTest {
  private static final Tag RED = new Tag("red");
  private static final Tag BIG = new Tag("big");

  private final World world = Worlds.simulation();

  @Test
  void aDeadObjectStaysDeadHoweverOftenItsPlaceIsReused() {
    GameObject first = world.createObject("first");
    first.destroy();
    for (int i = 0; i < 100_000; i++) {
      GameObject next = world.createObject("");
      if (first.isAlive() || world.find(first.id()) != null) {
        throw new AssertionError("The dead object came back after " + i + " reuses");
      }
      first.destroy();
      next.destroy();
    }
    assertThat(world.objectCount()).isZero();
  }

  @Test
  void anIdNeverWrapsAroundToAnotherObject() {
    long first = world.parts.table.create();
    long id = first;
    for (int i = 0; i <= 1 << Ids.GENERATION_BITS; i++) {
      world.parts.destruction.destroy(id);
      id = world.parts.table.create();
    }
    assertThat(Ids.index(id)).isNotEqualTo(Ids.index(first));
    assertThat(world.isAlive(first)).isFalse();
    assertThat(world.isAlive(id)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -1, 1, Long.MIN_VALUE, Long.MAX_VALUE, -1L << 32, 1L << 32 | 999})
  void aMadeUpIdFindsNothing(long id) {
    world.createObject("alive");
    world.createObject("dead").destroy();
    assertThat(world.find(id)).isNull();
    assertThatThrownBy(() -> world.require(id)).hasMessageContainingAll("has no object", "find()");
  }

  @Test
  void changingADeadObjectThrowsAndLeavesItsSuccessorAlone() {
    GameObject ghost = world.createObject("ghost");
    Transform kept = ghost.transform().setPosition(1, 2);
    ghost.destroy();
    GameObject heir = world.createObject("heir");
    heir.transform().setPosition(3, 4);
    List<ThrowingCallable> changes =
        List.of(
            () -> ghost.setName("x"),
            () -> ghost.setKey("x"),
            () -> ghost.addTag(RED),
            () -> ghost.removeTag(RED),
            () -> ghost.setEnabled(false),
            () -> ghost.setParent(heir),
            () -> ghost.setSiblingIndex(0),
            () -> ghost.createChild("x"),
            () -> ghost.send("x"),
            () -> ghost.sendDown("x"),
            () -> ghost.sendUp("x"),
            () -> ghost.post("x"),
            () -> ghost.post("x", Phase.ASYNC),
            () -> kept.setPosition(9, 9),
            kept::teleport);
    for (ThrowingCallable change : changes) {
      assertThatThrownBy(change)
          .hasMessageContainingAll("object \"ghost\" is destroyed", "isAlive()");
    }
    assertThat(heir.transform().x()).isEqualTo(3);
    assertThat(heir.isActive()).isTrue();
    assertThat(world.objectCount()).isOne();
  }

  @Test
  void aKeyIsUniqueUntilItsHolderGivesItUp() {
    GameObject hero = world.createObject("hero");
    GameObject rival = world.createObject("rival");
    hero.setKey("player");
    assertThatThrownBy(() -> rival.setKey("player"))
        .hasMessageContainingAll("\"rival\"", "\"player\"", "\"hero\" has it", "unique");
    assertThat(world.findByKey("player")).isSameAs(hero);

    hero.setKey("retired");
    rival.setKey("player");
    hero.destroy();
    assertThat(world.findByKey("player")).isSameAs(rival);
    assertThat(world.findByKey("retired")).isNull();
  }

  @Test
  void requiringByKeyDoesNotTakeANameForAKey() {
    GameObject hero = world.createObject("hero");
    hero.setKey("player");
    assertThat(world.requireByKey("player")).isSameAs(hero);
    assertThatThrownBy(() -> world.requireByKey("hero"))
        .hasMessageContainingAll("key \"hero\"", "setKey()", "findByKey()");
  }

  @Test
  void tagsAreFoundByNameAndDieWithTheirObject() {
    GameObject apple = world.createObject("apple");
    apple.addTag(RED);
    apple.addTag(BIG);
    assertThat(apple.tags()).containsExactly(BIG, RED);
    apple.removeTag(BIG);
    assertThat(world.tagged(new Tag("red"))).containsExactly(apple);
    assertThat(world.tagged(BIG)).isEmpty();

    apple.destroy();
    assertThat(world.createObject("pear").tags()).isEmpty();
    assertThatThrownBy(() -> new Tag(" ")).hasMessageContaining("cannot be blank");
  }

  @Test
  void anObjectMadeByIdGetsOneInstanceWhenItIsAskedFor() {
    long id = world.parts.table.create();
    world.update(1);
    assertThat(world.isAlive(id)).isTrue();
    assertThat(world.parts.objects.existing(Ids.index(id))).isNull();
    assertThat(world.find(id)).isNotNull().isSameAs(world.require(id));
  }

  @Test
  void aClosedWorldRefusesChangesAndClosesAgainQuietly() {
    world.close();
    world.close();
    List<ThrowingCallable> changes =
        List.of(
            () -> world.update(1),
            () -> world.createObject(""),
            () -> world.submit(() -> {}),
            world::clear);
    changes.forEach(
        change -> assertThatThrownBy(change).hasMessageContaining("the world is closed"));
  }

  @Test
  void anObjectSaysWhatItIsUntilItDies() {
    GameObject apple = world.createObject("apple");
    apple.setKey("fruit");
    apple.addTag(RED);
    apple.setName("pippin");
    assertThat(apple.name()).isEqualTo("pippin");
    assertThat(apple.key()).isEqualTo("fruit");
    assertThat(apple.hasTag(RED)).isTrue();
    assertThat(apple.hasTag(BIG)).isFalse();

    apple.destroy();
    world.createObject("heir").addTag(RED);
    assertThat(
            List.of(apple.hasTag(RED), apple.isEnabled(), apple.isActive(), apple.cancelPost("x")))
        .containsOnly(false);
    assertThat(apple.tags()).isEmpty();
  }

  @Test
  void aKeyCanBeSetAgainAndTakenOff() {
    GameObject hero = world.createObject("hero");
    hero.setKey("player");
    hero.setKey("player");
    assertThat(world.findByKey("player")).isSameAs(hero);
    hero.setKey(null);
    assertThat(world.findByKey("player")).isNull();
  }

  @Test
  void anIdIsActiveOnlyWhileItsObjectIs() {
    GameObject lamp = world.createObject("lamp");
    assertThat(world.isActive(lamp.id())).isTrue();
    lamp.setEnabled(false);
    assertThat(world.isActive(lamp.id())).isFalse();
    assertThat(lamp.isEnabled()).isFalse();
    lamp.destroy();
    world.createObject("heir");
    assertThat(world.isActive(lamp.id())).isFalse();
  }

  @Test
  void aFewTaggedObjectsAreFoundAmongThousands() {
    List<GameObject> crowd = Stream.generate(() -> world.createObject("")).limit(9000).toList();
    List<GameObject> few = Stream.of(0, 63, 64, 1024, 4095, 4200, 8999).map(crowd::get).toList();
    few.forEach(each -> each.addTag(RED));
    crowd.get(0).addTag(BIG);
    crowd.forEach(each -> each.removeTag(BIG));
    assertThat(world.tagged(RED)).isEqualTo(few);
    assertThat(world.tagged(BIG)).isEmpty();

    few.subList(1, 5).forEach(each -> each.removeTag(RED));
    assertThat(world.tagged(RED)).containsExactly(few.get(0), few.get(5), few.get(6));
    assertThat(crowd).filteredOn(each -> each.hasTag(RED)).isEqualTo(world.tagged(RED));
    assertThat(crowd).noneMatch(each -> each.hasTag(BIG));
  }

  @Test
  void anObjectWithoutANameIsShownByItsId() {
    world.createObject("first");
    world.createObject("second");
    world.createObject("third").destroy();
    world.createObject("fourth").destroy();
    assertThat(world.createObject("")).hasToString("#2v3");
  }

  @Test
  void tagsAndAssetPathsReadAsTheirText() {
    assertThat(RED).hasToString("red");
    assertThat(new AssetPath("sprites\\hero.png")).hasToString("sprites/hero.png");
  }
}
