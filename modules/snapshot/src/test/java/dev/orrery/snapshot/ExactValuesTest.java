package dev.orrery.snapshot;

import static dev.orrery.snapshot.Games.checksum;
import static dev.orrery.snapshot.Games.load;
import static dev.orrery.snapshot.Games.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Inject;
import com.google.inject.name.Named;
import com.google.inject.name.Names;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.DataType;
import dev.orrery.managers.Entities;
import dev.orrery.scene.SceneBinder;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Value;
import dev.orrery.world.Captured;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldScoped;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Particular values that must come back exactly, or be refused. {@code GeneratedWorldsTest} mixes
 * the common ones.
 */
class ExactValuesTest {
  record Job(int due) {}

  static class Item {
    static final Item NOTHING = new Item();
    int count;
    Item next;
    Purse purse;
  }

  static final class Sword extends Item {}

  static final class Shield extends Item {}

  static final class Purse {
    Item coin;
  }

  static final class Cache extends LinkedHashMap<String, Integer> {
    private static final long serialVersionUID = 1;

    @Override
    protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
      return size() > 2;
    }
  }

  static final class Town extends Component {
    int centre;
    final TreeSet<Integer> nearest =
        new TreeSet<>(Comparator.comparingInt(place -> Math.abs(place - centre)));
    Queue<Job> jobs = new PriorityQueue<>(Comparator.comparingInt(Job::due));
    final Map<String, Integer> cache = new Cache();
    final List<Item> items = new ArrayList<>();
    final List<Item> view = Collections.unmodifiableList(items);
    final transient List<Item> alias = items;
    Set<Vector3f> places = new LinkedHashSet<>();
    Set<Town> rivals = new LinkedHashSet<>();
    Collection<String> names;
    byte[] tiles;
  }

  @WorldScoped
  static final class Counter {
    @Captured int count;
    int scratch;
  }

  static final class Mover extends Component {
    final Vector3f gravity;
    final Vector3f velocity = new Vector3f();
    final Vector3f start;
    final Counter counter;

    @Inject
    Mover(@Named("gravity") Vector3f gravity, Counter counter) {
      this.gravity = Objects.requireNonNull(gravity);
      this.start = new Vector3f(gravity);
      this.counter = counter;
    }
  }

  record Heat(float degrees) {}

  private static World newWorld(com.google.inject.Module more) {
    return Games.world(
        binder -> {
          ComponentBinder.on(binder).noUpdate(Town.class);
          ComponentBinder.on(binder).noUpdate(Mover.class);
          ComponentBinder.on(binder).data(Heat.class);
          WorldBinder.on(binder).resource(Purse.class);
          SceneBinder.on(binder).subtype(Sword.class);
          binder
              .bind(Vector3f.class)
              .annotatedWith(Names.named("gravity"))
              .toInstance(new Vector3f(0, -9, 0));
          binder.install(more);
        });
  }

  private final World world = newWorld(binder -> {});
  private final Snapshots snapshots = world.module(Snapshots.class);
  private final Town town = world.createObject("town").add(Town.class);

  private static Town townOf(World world) {
    return world.roots().get(0).require(Town.class);
  }

  /**
   * Brings a copy of the world back in one of the ways in which components are constructed anew.
   */
  private World again(String how) {
    if (how.equals("revived")) {
      Snapshot snapshot = snapshots.capture();
      world.clear();
      snapshots.restore(snapshot);
      return world;
    }
    World other = newWorld(binder -> {});
    if (how.equals("sent")) {
      other.module(Snapshots.class).restore(snapshots.capture().toBytes());
    } else {
      assertThat(load(other, save(world))).isEmpty();
    }
    assertThat(checksum(other)).isEqualTo(checksum(world));
    return other;
  }

  static Stream<String> ways() {
    return Stream.of("revived", "loaded", "sent");
  }

  @ParameterizedTest
  @MethodSource("ways")
  void whatAnInitializerMadeBelongsToTheNewComponent(String how) {
    town.centre = 10;
    town.nearest.addAll(List.of(1, 9));
    town.jobs.addAll(List.of(new Job(3), new Job(1)));
    town.cache.putAll(new TreeMap<>(Map.of("a", 1, "b", 2)));
    town.items.add(new Sword());

    Town back = townOf(again(how));
    town.centre = 0;
    back.nearest.add(12);
    back.jobs.add(new Job(2));
    back.cache.put("c", 3);
    back.items.add(Item.NOTHING);

    assertThat(back.nearest).containsExactly(9, 12, 1);
    assertThat(List.of(back.jobs.remove(), back.jobs.remove()))
        .containsExactly(new Job(1), new Job(2));
    assertThat(back.cache).containsOnlyKeys("b", "c");
    assertThat(back.alias).isSameAs(back.items).hasSize(2).isEqualTo(back.view);
  }

  @ParameterizedTest
  @MethodSource("ways")
  void constantsResourcesAndLongChainsKeepTheirIdentity(String how) {
    Item first = new Item();
    first.purse = world.resource(Purse.class);
    first.purse.coin = first;
    Item last = first;
    for (int i = 0; i < 5000; i++) {
      last.next = new Item();
      last = last.next;
    }
    last.next = Item.NOTHING;
    town.items.add(first);

    World back = again(how);

    Item head = townOf(back).items.get(0);
    assertThat(head.purse).isSameAs(back.resource(Purse.class));
    assertThat(head.purse.coin).isSameAs(head);
    assertThat(Stream.iterate(head, item -> item.next).skip(5001).findFirst())
        .containsSame(Item.NOTHING);
  }

  @ParameterizedTest
  @MethodSource("ways")
  void destroyedComponentsStayDistinctAndKeepTheirFields(String how) {
    GameObject ruin = world.createObject("ruin");
    for (int centre : new int[] {7, 8}) {
      Town rival = ruin.add(Town.class);
      rival.centre = centre;
      town.rivals.add(rival);
    }
    ruin.destroy();

    assertThat(townOf(again(how)).rivals)
        .noneMatch(Town::isAlive)
        .allMatch(rival -> rival.owner().name().equals("ruin"))
        .extracting(rival -> rival.centre)
        .containsExactly(7, 8);
  }

  @ParameterizedTest
  @MethodSource("ways")
  void onlyWhatGuiceGaveIsLeftOutAndAHelperHasItsCapturedFields(String how) {
    Mover mover = town.owner().add(Mover.class);
    mover.velocity.x = 4;
    mover.start.x = 5;
    mover.counter.count = 6;

    Mover back = townOf(again(how)).owner().require(Mover.class);

    assertThat(List.of(back.velocity.x, back.start.x)).containsExactly(4f, 5f);
    assertThat(back.counter.count).isEqualTo(6);
    assertThat(save(world)).doesNotContain("gravity", "scratch");
  }

  @ParameterizedTest
  @MethodSource("ways")
  void destroyedComponentOfALiveObjectStillKnowsThatObject(String how) {
    Town rival = town.owner().add(Town.class);
    town.rivals.add(rival);
    rival.destroy();

    Town back = townOf(again(how));

    assertThat(back.rivals).singleElement().extracting(Town::owner).isSameAs(back.owner());
  }

  @Test
  void cosmeticObjectIsNeitherHashedNorRewound() {
    GameObject spark = world.createObject("spark");
    spark.addTag(Snapshots.COSMETIC);
    spark.transform().setPosition(1, 1);
    Town looks = spark.add(Town.class);
    Snapshot before = snapshots.capture();
    spark.transform().setPosition(5, 5);
    looks.centre = 5;
    assertThat(checksum(world)).isEqualTo(before.checksum());
    town.centre = 5;

    snapshots.restore(before);

    assertThat(List.of(town.centre, looks.centre, (int) spark.transform().x()))
        .containsExactly(0, 5, 5);
    assertThat(again("sent").module(Snapshots.class).firstDifference(world)).isNull();
    assertThat(again("loaded").roots().get(1).require(Town.class).centre).isEqualTo(5);
  }

  @Test
  void helperThatIsFirstInjectedAfterTheCaptureIsRewoundToo() {
    Snapshot before = snapshots.capture();
    Counter counter = town.owner().add(Mover.class).counter;
    counter.count = 6;
    counter.scratch = 7;

    snapshots.restore(before);

    assertThat(List.of(counter.count, counter.scratch)).containsExactly(0, 7);
  }

  @Test
  void comparatorThatNoLoadCouldGiveIsRefusedUntilItHasAName() {
    Comparator<Job> latestFirst = Comparator.comparingInt(job -> -job.due());
    town.jobs = new PriorityQueue<>(latestFirst);
    World naming = newWorld(binder -> SceneBinder.on(binder).comparator("latest", latestFirst));
    naming.createObject("").add(Town.class).jobs = new PriorityQueue<>(latestFirst);

    load(naming, save(naming));
    townOf(naming).jobs.addAll(List.of(new Job(1), new Job(2)));

    assertThat(townOf(naming).jobs.peek()).isEqualTo(new Job(2));
    assertThatThrownBy(() -> save(world))
        .isInstanceOf(SceneException.class)
        .hasMessageContainingAll("Town.jobs", "SceneBinder.comparator");
  }

  @Test
  void collectionOfAnUnknownClassIsRefusedWhenSaving() {
    town.names = town.cache.keySet();

    assertThatThrownBy(() -> save(world))
        .isInstanceOf(SceneException.class)
        .hasMessageContainingAll("Town.names", "LinkedKeySet", "transient");
  }

  @Test
  void subclassThatIsNotRegisteredIsNeitherSavedNorConstructed() {
    town.items.add(new Sword());
    String file = save(world);
    town.items.add(new Shield());

    assertThatThrownBy(() -> save(world))
        .isInstanceOf(SceneException.class)
        .hasMessageContainingAll("Town.items", "Shield", "SceneBinder.subtype");
    assertThatThrownBy(() -> load(world, file.replace("Sword", Shield.class.getName())))
        .hasMessageContaining("one of [Item, Sword]");
  }

  @Test
  void keyThatChangedInsideItsSetIsRefused() {
    Vector3f place = new Vector3f();
    town.places.add(place);
    place.x = 1;

    assertThatThrownBy(snapshots::capture)
        .hasMessageContainingAll("Town.places", "Remove a key before changing it");
  }

  @Test
  void checksumSeesOrderAndSharing() {
    Set<Long> checksums = new HashSet<>();
    for (List<String> order : List.of(List.of("a", "b"), List.of("b", "a"))) {
      town.names = new LinkedHashSet<>(order);
      town.items.clear();
      town.items.addAll(List.of(new Item(), new Item()));
      checksums.add(checksum(world));
      town.items.set(1, town.items.get(0));
      checksums.add(checksum(world));
    }

    assertThat(checksums).hasSize(4);
  }

  @Test
  void longArrayTakesLittleMoreThanItsBytesInAFile() {
    town.tiles = new byte[300_000];
    new Random(1).nextBytes(town.tiles);

    assertThat(save(world).length()).isLessThan(410_000);
    assertThat(townOf(again("loaded")).tiles).isEqualTo(town.tiles);
  }

  @Test
  void migrationSeesPlainListsAndWhatItLeavesAloneComesBackExactly() {
    town.names = new TreeSet<>(Comparator.<String>reverseOrder());
    town.names.addAll(List.of("a", "b"));
    town.items.add(new Item());
    town.tiles = new byte[1000];
    World newer =
        newWorld(
            binder ->
                SceneBinder.on(binder)
                    .migration(
                        Town.class,
                        1,
                        fields ->
                            fields.with(
                                "centre",
                                Value.of(
                                    Stream.of("names", "items", "tiles")
                                        .mapToLong(key -> fields.get(key).asList().size())
                                        .sum()))));

    load(newer, save(world));

    Town back = townOf(newer);
    back.names.add("c");
    back.items.clear();
    assertThat(back.centre).isEqualTo(1003);
    assertThat(back.names).containsExactly("c", "b", "a");
    assertThat(back.view).isEmpty();
  }

  @Test
  void sharedValueOfAnUnknownComponentIsKeptForTheNextSave() {
    Item item = new Item();
    item.count = 42;
    town.items.addAll(List.of(item, item));
    World without = Games.world(binder -> WorldBinder.on(binder).resource(Purse.class));

    load(without, save(world));
    load(world, save(without));

    List<Item> items = townOf(world).items;
    assertThat(items.get(0)).isSameAs(items.get(1)).isNotSameAs(item);
    assertThat(items.get(0).count).isEqualTo(42);
  }

  @Test
  void stateCannotBeCapturedOrReplacedInsideAChunkLoop() {
    Entities entities = world.module(Entities.class);
    DataType<Heat> heat = DataType.of(Heat.class);
    entities.manager(heat).add(town.owner().id(), new Heat(1));
    Snapshot snapshot = snapshots.capture();
    String file = save(world);
    List<Runnable> calls =
        List.of(
            snapshots::capture,
            () -> snapshots.restore(snapshot),
            () -> save(world),
            () -> load(world, file));

    for (Runnable call : calls) {
      assertThatThrownBy(() -> entities.query(heat).forEachChunk(chunk -> call.run()))
          .hasMessageContaining("inside a loop over chunks");
    }

    assertThat(save(world)).isEqualTo(file);
  }

  @Test
  void smallFileCannotAskForALargeHeap() {
    String file = save(world);

    for (String greedy :
        List.of(
            file.replace("\"slot\": 0", "\"slot\": 8000000"),
            file.replace(
                "\"names\": null",
                "\"names\": {\"$collection\": \"HashSet\", \"$tableSize\": 1073741824, \"$items\": [\"a\"]}"))) {
      assertThatThrownBy(() -> load(world, greedy))
          .isInstanceOf(SceneException.class)
          .hasMessageContaining("far more memory");
    }
  }
}
