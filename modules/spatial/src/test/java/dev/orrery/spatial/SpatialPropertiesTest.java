package dev.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.inject.Guice;
import dev.orrery.spatial.BruteForce.Plane;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.Tag;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterTry;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Holds every kind of search to brute force, in worlds that are changed at random. */
class SpatialPropertiesTest {
  private static final Tag RED = new Tag("red");
  private static final Tag BIG = new Tag("big");
  private static final WorldFactory WORLDS =
      Guice.createInjector(new SpatialModule()).getInstance(WorldFactory.class);

  // Shapes that graze a search by less than float rounding may go either way.
  private static final double GRAZE = 0.002;

  private final World world = WORLDS.create(RunMode.SIMULATION);
  private final List<GameObject> objects = new ArrayList<>();
  private Random random = new Random(0);

  @AfterTry
  void clear() {
    world.clear();
    objects.clear();
  }

  @Property(tries = 25, shrinking = ShrinkingMode.OFF)
  void everySearchEqualsBruteForce(@ForAll long seed) {
    random = new Random(seed);
    for (int round = 0; round < 5; round++) {
      change(round == 3 ? 0 : 200, round == 3 ? 400 : 10);
      boolean filtered = random.nextBoolean();
      SpatialQuery all = world.module(SpatialIndex.class).query();
      SpatialQuery query = filtered ? all.inCategories(6).with(RED).without(BIG) : all;
      List<Bounds> candidates =
          world.module(BoundsManager.class).all().stream()
              .filter(bounds -> bounds.isActive() && (!filtered || passes(bounds)))
              .toList();
      checkSphereAndNearest(query, candidates);
      checkBox(query, candidates);
      checkRay(query, candidates);
      checkFrustum(query, candidates);
    }
  }

  @Property(tries = 25, shrinking = ShrinkingMode.OFF)
  void spheresOfAnyMagnitudeAreFound(@ForAll long seed) {
    random = new Random(seed);
    List<Bounds> all = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      all.add(world.createObject("").add(Bounds.class));
    }
    world.update(0);
    SpatialQuery query = world.module(SpatialIndex.class).query();
    for (int round = 0; round < 10; round++) {
      for (Bounds bounds : all.subList(random.nextInt(300), 300)) {
        bounds
            .setSphere(Math.abs(anyFloat()))
            .owner()
            .transform()
            .setPosition(anyFloat(), anyFloat(), anyFloat());
      }
      Vector3f point = all.get(random.nextInt(300)).owner().transform().position(new Vector3f());
      Comparator<Bounds> byDistance =
          Comparator.comparingDouble(b -> Math.max(0, BruteForce.distance(b, new Vector3d(point))));
      assertThat(query.nearest(point, 40))
          .containsExactlyElementsOf(
              all.stream()
                  .sorted(byDistance.thenComparingLong(b -> b.owner().id()))
                  .limit(40)
                  .toList());
    }
  }

  private float anyFloat() {
    return random.nextInt(5) == 0
        ? 0
        : Math.scalb(random.nextFloat(-1, 1), random.nextInt(-140, 126));
  }

  private static boolean passes(Bounds bounds) {
    return (bounds.categories() & 6) != 0
        && bounds.owner().hasTag(RED)
        && !bounds.owner().hasTag(BIG);
  }

  private void change(int spawns, int destroys) {
    for (int i = 0; i < spawns; i++) {
      boolean child = !objects.isEmpty() && random.nextInt(8) == 0;
      GameObject object = child ? any().createChild("") : world.createObject("");
      objects.add(object);
      object.transform().setPosition(point(child ? 3 : 30)).rotateX(angle()).rotateZ(angle());
      object.transform().setScale(random.nextFloat(0.5f, 1.5f));
      do {
        reshape(object.add(Bounds.class));
      } while (random.nextInt(6) == 0);
    }
    for (int i = 0; i < destroys && objects.size() > 20; i++) {
      any().destroy();
      objects.removeIf(object -> !object.isAlive());
    }
    for (int i = 0; i < 20; i++) {
      any().setEnabled(random.nextInt(4) > 0);
    }
    world.update(1 / 60f);
    for (int i = 0; i < 60; i++) {
      any().addTag(random.nextInt(5) > 0 ? RED : BIG);
      Vector3f by = point(random.nextBoolean() ? 0.5f : 15);
      any().transform().translate(by.x, by.y, by.z).rotateY(angle());
    }
    for (int i = 0; i < 10; i++) {
      any().components(Bounds.class).forEach(this::reshape);
      any().components(Bounds.class).stream().findFirst().ifPresent(Bounds::destroy);
    }
  }

  private void reshape(Bounds bounds) {
    float size = random.nextInt(30) == 0 ? 25 : 4;
    Vector3f box = point(size).absolute();
    Vector3f center = point(1);
    bounds.setCategories(random.nextInt(8)).setCenter(center.x, center.y, center.z);
    if (random.nextBoolean()) {
      bounds.setSphere(box.x / 2);
    } else {
      bounds.setBox(box.x, box.y, random.nextInt(4) == 0 ? 0 : box.z);
    }
  }

  private void checkSphereAndNearest(SpatialQuery query, List<Bounds> candidates) {
    Vector3f center = point(30);
    float radius = random.nextFloat(25);
    Hits hits = query.sphere(center, radius);
    check(
        hits,
        candidates,
        (b, margin) -> BruteForce.distance(b, new Vector3d(center)) <= radius + margin);
    for (int i = 0; i < hits.size(); i++) {
      assertThat((double) hits.distance(i))
          .isCloseTo(
              Math.max(0, BruteForce.distance(hits.get(i), new Vector3d(center))), within(GRAZE));
    }
    List<Bounds> byDistance = copy(query.sphere(center, Float.POSITIVE_INFINITY));
    assertThat(byDistance).hasSameSizeAs(candidates);
    int count = random.nextInt(40);
    assertThat(copy(query.nearest(center, count)))
        .isEqualTo(byDistance.stream().limit(count).toList());
  }

  private void checkBox(SpatialQuery query, List<Bounds> candidates) {
    Vector3f min = point(20).sub(10, 10, 10);
    Vector3f max = point(40).absolute().add(min);
    List<Plane> planes = new ArrayList<>();
    for (int axis = 0; axis < 3; axis++) {
      planes.add(new Plane(new Vector3d().setComponent(axis, 1), -min.get(axis)));
      planes.add(new Plane(new Vector3d().setComponent(axis, -1), max.get(axis)));
    }
    check(query.box(min, max), candidates, (b, margin) -> BruteForce.meets(b, planes, margin));
  }

  private void checkRay(SpatialQuery query, List<Bounds> candidates) {
    Vector3f origin = point(30);
    Vector3f aim = any().transform().globalPosition(new Vector3f()).sub(origin);
    float length = random.nextFloat(80);
    Vector3d from = new Vector3d(origin);
    Vector3d unit = new Vector3d(aim).normalize();
    Hits hits = query.ray(origin, aim, length);
    check(
        hits,
        candidates,
        (b, margin) -> BruteForce.distance(b, from, unit, length) <= Math.max(margin, 1e-8));
    for (int i = 0; i < hits.size(); i++) {
      double entry =
          BruteForce.distance(hits.get(i), new Vector3d(from).fma(hits.distance(i), unit));
      assertThat(entry).isBetween(hits.distance(i) == 0 ? -1e9 : -GRAZE, GRAZE);
    }
    List<Bounds> all = copy(hits);
    assertThat(copy(query.ray(origin, aim, length, 2))).isEqualTo(all.stream().limit(2).toList());
  }

  private void checkFrustum(SpatialQuery query, List<Bounds> candidates) {
    Matrix4f camera =
        random.nextBoolean()
            ? new Matrix4f()
                .perspective(random.nextFloat(0.05f, 2), 1.5f, 2, random.nextFloat(5, 50))
            : new Matrix4f().orthoSymmetric(random.nextFloat(1, 30), 10, 1, 40);
    camera.lookAt(point(30), point(5), new Vector3f(0, 1, 0));
    List<Plane> planes = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      Vector4f plane = camera.frustumPlane(i, new Vector4f());
      planes.add(new Plane(new Vector3d(plane.x, plane.y, plane.z), plane.w));
    }
    check(query.frustum(camera), candidates, (b, margin) -> BruteForce.meets(b, planes, margin));
  }

  private static void check(Hits hits, List<Bounds> candidates, BiPredicate<Bounds, Double> meets) {
    List<Bounds> found = copy(hits);
    assertThat(found)
        .doesNotHaveDuplicates()
        .allMatch(b -> candidates.contains(b) && meets.test(b, GRAZE));
    assertThat(candidates).noneMatch(b -> !found.contains(b) && meets.test(b, -GRAZE));
    assertThat(IntStream.range(0, hits.size()).mapToObj(hits::distance)).isSorted();
  }

  private static List<Bounds> copy(Hits hits) {
    return IntStream.range(0, hits.size()).mapToObj(hits::get).toList();
  }

  private GameObject any() {
    return objects.get(random.nextInt(objects.size()));
  }

  private float angle() {
    return random.nextInt(3) == 0 ? 0 : random.nextFloat(7);
  }

  private Vector3f point(float reach) {
    return new Vector3f(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1))
        .mul(reach);
  }
}
