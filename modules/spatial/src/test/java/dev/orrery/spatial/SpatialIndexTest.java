package dev.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import com.google.inject.Inject;
import com.sun.management.ThreadMXBean;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.ComponentManager;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.Tag;
import dev.orrery.world.Transform;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorkerPool;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class SpatialIndexTest {
  private static final float INFINITY = Float.POSITIVE_INFINITY;
  private static final Vector3fc ORIGIN = new Vector3f();
  private static final Vector3fc RIGHT = new Vector3f(1, 0, 0);

  /** Runs what a test gives it, as a message or as it closes. */
  static final class Witness extends Component {
    Runnable atDeactivation = () -> {};

    @OnMessage
    void on(Runnable work) {
      work.run();
    }

    @Override
    protected void onDeactivated() {
      atDeactivation.run();
    }
  }

  static final class Looker extends Component {
    int neighbours;
  }

  static final class Lookers extends ComponentManager<Looker> {
    private final SpatialQuery near;

    @Inject
    Lookers(SpatialIndex index) {
      super(Looker.class);
      near = index.query();
    }

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("look", this::look).in(Phase.ASYNC).batchSize(16);
    }

    private void look(UpdateContext step) {
      for (Looker looker : active(step)) {
        Transform transform = looker.owner().transform();
        looker.neighbours = near.sphere(transform.globalX(), transform.globalY(), 0, 1).size() - 1;
        transform.translate(0, 100);
      }
    }
  }

  private final World world =
      Guice.createInjector(
              new SpatialModule(),
              new SpatialModule(),
              binder -> {
                ComponentBinder.on(binder).noUpdate(Witness.class);
                ComponentBinder.on(binder).custom(Looker.class, Lookers.class);
                binder.bind(WorkerPool.class).toInstance(new WorkerPool(4));
              })
          .getInstance(WorldFactory.class)
          .create(RunMode.SIMULATION);
  private final SpatialQuery query = world.module(SpatialIndex.class).query();

  @Test
  void boundsAreFoundFromTheirActivationPassUntilTheyCloseAndInTheEditorToo() {
    world.setRunMode(RunMode.EDITOR);
    Bounds rock = at(0, 0);
    assertThat(everything()).isEmpty();
    world.update(0);
    assertThat(everything()).containsExactly(rock);
    assertThat(world.isActive(rock.owner().id())).isTrue();
    rock.owner().setEnabled(false);
    assertThat(world.isActive(rock.owner().id())).isFalse();
    rock.owner().transform().setPosition(7, 0);
    assertThat(everything()).isEmpty();
    rock.owner().setEnabled(true);
    world.update(0);
    assertThat(query.sphere(7, 0, 0, 0)).containsExactly(rock);
    world.clear();
    assertThat(everything()).isEmpty();
  }

  @Test
  void aClosingCallbackFindsNothingOfItsInactiveSubtree() {
    List<Integer> seen = new ArrayList<>();
    GameObject top = at(0, 0).owner();
    top.createChild("").add(Witness.class).atDeactivation = () -> seen.add(everything().size());
    top.createChild("").add(Bounds.class);
    top.add(Witness.class).atDeactivation = () -> seen.add(everything().size());
    world.update(0);
    top.setEnabled(false);
    assertThat(seen).containsExactly(0, 0);
  }

  @Test
  void hitsComeNearestFirstThenByOwnerThenInTheOrderAdded() {
    Bounds far = at(9, 0);
    Bounds left = at(-3, 0);
    Bounds right = at(3, 0).setCategories(0);
    Bounds second = left.owner().add(Bounds.class);
    left.setEnabled(false);
    world.update(0);
    left.setEnabled(true);
    world.update(0);
    assertThat(everything()).containsExactly(left, second, right, far);
    assertThat(query.nearest(ORIGIN, 1)).containsExactly(left);
    assertThat(query.nearest(ORIGIN, 9, 2.5f)).containsExactly(left, second, right);
  }

  @Test
  void aCrowdAtOnePointKeepsItsOrderAndCanDisperse() {
    List<Bounds> crowd = Stream.generate(() -> at(0, 0)).limit(5000).toList();
    world.update(0);
    assertThat(query.nearest(RIGHT, 3)).containsExactlyElementsOf(crowd.subList(0, 3));
    IntStream.range(0, 5000).forEach(i -> crowd.get(i).owner().transform().setPosition(2 * i, 0));
    assertThat(query.sphere(4000, 0, 0, 1)).containsExactly(crowd.get(2000));
    assertThat(largestLeaf(world.module(BoundsManager.class).tree.root())).isLessThanOrEqualTo(64);
  }

  @Test
  void batchesShareAQueryAndSeeTheWorldAsTheirPhaseBegan() {
    List<Looker> row =
        IntStream.range(0, 2000).mapToObj(i -> at(i, 0).owner().add(Looker.class)).toList();
    GameObject last = row.get(1999).owner();
    last.add(Witness.class);
    last.post((Runnable) () -> last.transform().translate(50, 0), Phase.ASYNC);
    world.update(0);
    assertThat(row.subList(1, 1998)).allMatch(looker -> looker.neighbours == 2);
    assertThat(row.subList(1998, 2000))
        .extracting(looker -> looker.neighbours)
        .containsExactly(1, 0);
    assertThat(query.sphere(0, 100, 0, 0).size()).isOne();
  }

  @Test
  void hugeTinyAndFarBoundsWorkSideBySide() {
    IntStream.range(0, 100).forEach(i -> at(i, 5));
    Bounds ground = at(0, -2).setBox(2e30f, 2, 2e30f);
    Bounds speck = at(1e-20f, 0).setSphere(1e-25f);
    Bounds star = at(3e38f, 0).setSphere(1);
    world.update(0);
    assertThat(query.ray(ORIGIN, RIGHT, INFINITY)).containsExactly(speck, star);
    assertThat(query.sphere(0, 0, 0, 5e-21f)).isEmpty();
    assertThat(query.sphere(-1e29f, 0, 0, 1)).containsExactly(ground);
    assertThat(query.box(new Vector3f(-INFINITY), new Vector3f(INFINITY, 0, INFINITY)))
        .containsExactly(ground, speck, star);
  }

  @Test
  void aFrustumMayReachToInfinity() {
    Bounds distant = at(1e12f, 0);
    at(-5, 0);
    at(5, 50);
    world.update(0);
    Matrix4f camera = new Matrix4f().perspective(1, 1, 0.1f, INFINITY).lookAlong(1, 0, 0, 0, 1, 0);
    assertThat(query.frustum(camera)).containsExactly(distant);
  }

  @Test
  void aBoxThatIsMirroredOrFlattenedByItsScaleIsFoundWhereItIs() {
    Bounds plank = at(0, 0).setBox(10, 1, 1).setCenter(5, 0, 0);
    plank.owner().transform().setRotationZ((float) Math.PI / 4).setScale(-1, 1, 0);
    world.update(0);
    assertThat(query.sphere(-6, -6, 0, 0.1f)).containsExactly(plank);
    assertThat(query.sphere(-6, -4, 0, 0.1f)).isEmpty();
    plank.owner().transform().setScale(0);
    assertThat(query.sphere(0, 0, 0, 0)).containsExactly(plank);
  }

  @Test
  void aNonFinitePositionIsAnErrorThatNamesTheObjectAndCostsNobodyElseTheirMove() {
    Bounds lost = at(0, 0);
    Bounds other = at(0, 0);
    lost.owner().setName("probe");
    world.update(0);
    lost.owner().transform().setPosition(Float.NaN, 0);
    other.owner().transform().setPosition(5, 0);
    assertThatThrownBy(() -> world.update(0))
        .hasMessageContaining("The Bounds of object \"probe\" are at (NaN");
    assertThat(everything()).containsExactly(other);
    lost.owner().transform().setPosition(5, 0);
    assertThat(query.sphere(5, 0, 0, 0)).containsExactly(lost, other);
  }

  @Test
  void fieldsWrittenByTheInspectorTakeEffectOrAreRefused() throws Exception {
    Bounds rock = at(5, 0);
    world.update(0);
    Field radius = Bounds.class.getDeclaredField("radius");
    radius.setAccessible(true);
    radius.set(rock, 6f);
    rock.markChanged();
    assertThat(query.sphere(ORIGIN, 0)).containsExactly(rock);
    radius.set(rock, -1f);
    assertThatThrownBy(rock::markChanged)
        .hasStackTraceContaining("must be finite and not negative");
  }

  @Test
  void aLoopSkipsWhatItDestroyedAndRefusesANestedSearch() {
    Bounds first = at(1, 0);
    Bounds second = at(2, 0);
    Bounds third = at(3, 0);
    world.update(0);
    List<Bounds> visited = new ArrayList<>();
    for (Bounds bounds : everything()) {
      visited.add(bounds);
      second.destroy();
    }
    assertThat(visited).containsExactly(first, third);
    assertThatThrownBy(() -> everything().forEach(bounds -> everything()))
        .hasMessageContaining("Use a second query");
  }

  @Test
  void senselessSearchesAreRefused() {
    assertThatThrownBy(() -> query.sphere(Float.NaN, 0, 0, 1)).hasMessageContaining("center");
    assertThatThrownBy(() -> query.sphere(ORIGIN, -1)).hasMessageContaining("radius");
    assertThatThrownBy(() -> query.nearest(ORIGIN, -1)).hasMessageContaining("count");
    assertThatThrownBy(() -> query.box(RIGHT, ORIGIN)).hasMessageContaining("lower corner first");
    assertThatThrownBy(() -> query.ray(ORIGIN, ORIGIN, 1)).hasMessageContaining("direction");
    assertThatThrownBy(() -> query.frustum(new Matrix4f().zero())).hasMessageContaining("matrix");
  }

  @Test
  void searchingAllocatesNothing() {
    IntStream.range(0, 400).forEach(i -> at(i % 20, i / 20f).setBox(1, 1, 1));
    world.update(0);
    Vector3f corner = new Vector3f(9);
    Matrix4f camera = new Matrix4f().ortho2D(0, 5, 0, 5);
    SpatialQuery plain = query.without(new Tag("cloaked"));
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      plain.sphere(ORIGIN, 5);
      plain.nearest(ORIGIN, 5);
      plain.box(ORIGIN, corner);
      plain.ray(ORIGIN, RIGHT, 50);
      plain.frustum(camera).get(0);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }

  private static int largestLeaf(Node node) {
    return node.isLeaf() ? node.count : Math.max(largestLeaf(node.low()), largestLeaf(node.high()));
  }

  private Hits everything() {
    return query.sphere(ORIGIN, INFINITY);
  }

  private Bounds at(float x, float y) {
    GameObject object = world.createObject("");
    object.transform().setPosition(x, y);
    return object.add(Bounds.class);
  }
}
