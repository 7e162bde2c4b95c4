package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.world.spi.Ids;
import java.util.List;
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
  void anIdNeverWrapsIntoAStranger() {
    long first = world.objects.table.create();
    long id = first;
    for (int i = 0; i <= 1 << Ids.GENERATION_BITS; i++) {
      world.objects.destroy(id);
      id = world.objects.table.create();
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
    long id = world.objects.table.create();
    world.update(1);
    assertThat(world.isAlive(id)).isTrue();
    assertThat(world.objects.existing(Ids.index(id))).isNull();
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
}
