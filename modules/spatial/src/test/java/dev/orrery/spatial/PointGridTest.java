package dev.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Inject;
import dev.orrery.managers.Chunk;
import dev.orrery.managers.Column;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.DataType;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Query;
import dev.orrery.snapshot.SavedGames;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorkerPool;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PointGridTest {
  record Place(float x, float y, float z) {}

  record Boid() {}

  private static final DataType<Place> PLACE = DataType.of(Place.class);
  private static final DataType<Boid> BOID = DataType.of(Boid.class);
  private static final Column<float[]> X = PLACE.column("x", float[].class);
  private static final Column<float[]> Y = PLACE.column("y", float[].class);
  private static final Column<float[]> Z = PLACE.column("z", float[].class);

  /** Moves each boid by an amount that depends on the order of its neighbours. */
  static final class Flock extends WorldModule {
    private final Query boids;
    private final PointGrid grid;

    @Inject
    Flock(Entities entities, SpatialIndex index) {
      boids = entities.query(PLACE.and(BOID));
      grid = index.grid(boids, 2, X, Y);
    }

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("sort", step -> grid.refresh());
      schedule.add("steer", boids.eachChunk(this::steer)).in(Phase.ASYNC).batchSize(50);
    }

    private void steer(Chunk chunk, UpdateContext step) {
      float[] x = chunk.write(X);
      float[] y = chunk.write(Y);
      for (int row = chunk.start(); row < chunk.end(); row++) {
        Neighbours near = grid.sphere(x[row], y[row], 0, 2);
        for (int i = 0; i < near.size(); i++) {
          x[row] += (x[row] - near.x(i)) / (i + 9);
          y[row] += (y[row] - near.y(i)) / (i + 9);
        }
      }
    }
  }

  private final World world = newWorld(1);
  private final Entities entities = world.module(Entities.class);
  private final SpatialIndex index = world.module(SpatialIndex.class);
  private final Query all = entities.query(PLACE);
  private final PointGrid grid = index.grid(all, 1, X, Y, Z);

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void findsWhatAScanFindsAtAnyScaleAndCount(boolean flat) {
    Random random = new Random(1);
    float[] radii = {0, 1, 2, 5, 40, 1e30f, Float.POSITIVE_INFINITY};
    for (float cellSize : new float[] {1e-30f, 0.3f, 1, 3, 1e30f}) {
      PointGrid tested =
          flat ? index.grid(all, cellSize, X, Y) : index.grid(all, cellSize, X, Y, Z);
      for (int count : new int[] {0, 1, 600, 15, 100}) {
        world.clear();
        List<Vector3d> places = new ArrayList<>();
        long[] ids = new long[count];
        for (int i = 0; i < count; i++) {
          Vector3d at = randomPlace(random);
          ids[i] = spawn(world, (float) at.x, (float) at.y, (float) at.z);
          places.add(at.mul(1, 1, flat ? 0 : 1));
        }
        tested.refresh();
        for (int search = 0; search < 100; search++) {
          Vector3d at = randomPlace(random);
          double radius = radii[search % radii.length];
          long[] expected =
              IntStream.range(0, count)
                  .filter(i -> places.get(i).distanceSquared(at) <= radius * radius)
                  .mapToLong(i -> ids[i])
                  .sorted()
                  .toArray();
          assertThat(ids(tested.sphere((float) at.x, (float) at.y, (float) at.z, (float) radius)))
              .isEqualTo(expected);
        }
      }
    }
  }

  @Test
  void noTwoStripsOfOneSearchHaveTheSameHash() {
    int clashes = 0;
    for (int y = -Cells.MAX_SPAN; y <= Cells.MAX_SPAN; y++) {
      for (int z = -Cells.MAX_SPAN; z <= Cells.MAX_SPAN; z++) {
        clashes += Cells.strip(y, z) == 0 && (y != 0 || z != 0) ? 1 : 0;
      }
    }
    assertThat(clashes).isZero();
  }

  @Test
  void givesPositionsAsTheyWereAtTheRefreshAndLeavesOutInactiveObjects() {
    long id = spawn(world, 2, 3, 6);
    world.require(spawn(world, 0, 0, 0)).setEnabled(false);
    grid.refresh();
    all.forEachChunk(chunk -> chunk.write(X)[chunk.start()] = 99);

    Neighbours near = grid.sphere(0, 0, 0, 7);
    assertThat(ids(near)).containsExactly(id);
    assertThat(List.of(near.x(0), near.y(0), near.z(0), near.distance(0)))
        .containsExactly(2f, 3f, 6f, 7f);
    assertThatThrownBy(() -> near.id(1)).isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void aFlockIsTheSameOnAnyThreadsAfterARollbackAndFromASavedGame(@TempDir Path folder)
      throws IOException {
    Snapshots snapshots = world.module(Snapshots.class);
    play(world);
    Snapshot middle = snapshots.capture();
    world.module(SavedGames.class).save(folder.resolve("flock.json"));
    long end = play(world);
    play(world);

    snapshots.restore(middle);
    assertThat(play(world)).isEqualTo(end);
    try (World resumed = newWorld(3)) {
      assertThat(resumed.module(SavedGames.class).load(folder.resolve("flock.json"))).isEmpty();
      assertThat(play(resumed)).isEqualTo(end);
    }
  }

  @Test
  void refusesASearchUnlessRefreshedSinceTheLastTickAndRestore() {
    Snapshots snapshots = world.module(Snapshots.class);
    for (Runnable outdate :
        List.<Runnable>of(
            () -> {}, () -> world.update(1), () -> snapshots.restore(snapshots.capture()))) {
      outdate.run();
      assertThatThrownBy(() -> grid.sphere(0, 0, 0, 1))
          .hasMessageContainingAll("PointGrid of Place.x, Place.y, Place.z", "Call refresh()");
      grid.refresh();
      assertThat(grid.sphere(0, 0, 0, 1).size()).isZero();
    }
  }

  @Test
  void namesAPositionThatIsNotFiniteAndKeepsTheOthers() {
    long lost = spawn(world, 0, Float.NaN, 0);
    long sound = spawn(world, 0, 0, 0);
    assertThatThrownBy(grid::refresh).hasMessageContaining(lost + " is at (0.0, NaN, 0.0)");
    assertThat(ids(grid.sphere(0, 0, 0, Float.POSITIVE_INFINITY))).containsExactly(sound);
  }

  @Test
  void refusesBadArguments() {
    spawn(world, 0, 0, 0);
    grid.refresh();
    assertThatThrownBy(() -> index.grid(all, 0, X, Y)).hasMessageContaining("cell size");
    assertThatThrownBy(() -> grid.sphere(0, 0, 0, -1)).hasMessageContaining("radius of -1.0");
    assertThatThrownBy(() -> grid.sphere(Float.NaN, 0, 0, 1)).hasMessageContaining("finite point");
    assertThatThrownBy(index.grid(all.changed(PLACE), 1, X, Y)::refresh)
        .hasMessageContaining("without changed");
  }

  private static World newWorld(int threads) {
    return WorldFactory.of(
            new SpatialModule(),
            new SnapshotModule(),
            binder -> {
              binder.bind(WorkerPool.class).toInstance(new WorkerPool(threads));
              ComponentBinder.on(binder).data(Place.class);
              ComponentBinder.on(binder).data(Boid.class);
              WorldBinder.on(binder).module(Flock.class);
            })
        .create(RunMode.SIMULATION);
  }

  /** Lets the flock grow, lose members and fly, and returns the checksum. */
  private static long play(World game) {
    Entities boids = game.module(Entities.class);
    for (int step = 0; step < 10; step++) {
      for (int i = 0; i < 40; i++) {
        boids.add(spawn(game, game.random().nextFloat(20), game.random().nextFloat(20), 0), BOID);
      }
      long[] ids = boids.query(BOID).ids();
      boids.destroy(ids[game.random().nextInt(ids.length)]);
      game.update(1 / 60f);
    }
    return game.module(Snapshots.class).checksum();
  }

  private static long spawn(World game, float x, float y, float z) {
    return game.module(Entities.class)
        .spawn(
            PLACE,
            1,
            chunk -> {
              chunk.write(X)[chunk.start()] = x;
              chunk.write(Y)[chunk.start()] = y;
              chunk.write(Z)[chunk.start()] = z;
            })[0];
  }

  /** Whole numbers, so that many points are exactly on an edge; now and then very far away. */
  private static Vector3d randomPlace(Random random) {
    return new Vector3d(random.nextInt(-9, 9), random.nextInt(-9, 9), random.nextInt(-2, 2))
        .mul(random.nextInt(20) == 0 ? 0x1p120 : 1);
  }

  private static long[] ids(Neighbours near) {
    long[] ids = new long[near.size()];
    Arrays.setAll(ids, near::id);
    Arrays.sort(ids);
    return ids;
  }
}
