package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransformTest {
  private static final float QUARTER = (float) (Math.PI / 2);

  private final World world = Worlds.simulation();
  private final GameObject parent = world.createObject("parent");
  private final GameObject child = parent.createChild("child");

  private static void assertNear(Vector3f actual, float x, float y, float z) {
    assertThat(new float[] {actual.x, actual.y, actual.z})
        .containsExactly(new float[] {x, y, z}, within(1e-3f));
  }

  private static void assertNear(Matrix4f actual, Matrix4f expected) {
    assertThat(actual.equals(expected, 1e-2f)).as("%s is near%n%s", actual, expected).isTrue();
  }

  private static Vector3f globalPosition(GameObject object) {
    return object.transform().globalPosition(new Vector3f());
  }

  private static Matrix4f global(GameObject object) {
    return object.transform().globalMatrix(new Matrix4f());
  }

  /** Gives the object a random transform, and returns its matrix as JOML computes it. */
  private static Matrix4f scatter(GameObject object, Random random, Vector3f scale) {
    Vector3f position =
        new Vector3f(random.nextFloat(-9, 9), random.nextFloat(-9, 9), random.nextFloat(-9, 9));
    Vector3f angles = new Vector3f(random.nextFloat(7), random.nextFloat(7), random.nextFloat(7));
    object
        .transform()
        .setPosition(position)
        .setScale(scale)
        .setRotation(new Quaternionf())
        .rotateX(angles.x)
        .rotateY(angles.y)
        .rotateZ(angles.z);
    return new Matrix4f().translate(position).rotateXYZ(angles).scale(scale);
  }

  private static Vector3f anyScale(Random random) {
    return new Vector3f(
        random.nextBoolean() ? 2 : -2,
        random.nextBoolean() ? 1 : -1,
        random.nextBoolean() ? 0.5f : -0.5f);
  }

  @Test
  void aGlobalReadIsCurrentWithoutAnUpdate() {
    for (GameObject each : List.of(parent, child)) {
      each.transform().setPosition(100, 0, 0).setRotationZ(QUARTER).setScale(1.5f);
    }
    assertNear(globalPosition(child), 100, 150, 0);
    assertThat(Math.abs(child.transform().globalRotationZ())).isCloseTo(2 * QUARTER, within(1e-4f));
    assertNear(child.transform().globalScale(new Vector3f()), 2.25f, 2.25f, 2.25f);
  }

  @Test
  void aFlippedParentMirrorsItsDescendants() {
    parent.transform().setScale(-1, 1, 1);
    child.transform().setRotationZ(QUARTER / 3);
    GameObject grandchild = child.createChild("grandchild");
    grandchild.transform().setPosition(1, 0, 0);
    assertNear(globalPosition(grandchild), -0.866f, 0.5f, 0);
  }

  @Test
  void aGlobalTransformIsTheProductOfTheMatricesAbove() {
    Random random = new Random(1);
    for (int i = 0; i < 200; i++) {
      Matrix4f expected =
          scatter(parent, random, anyScale(random)).mul(scatter(child, random, anyScale(random)));
      assertNear(global(child), expected);
      Vector3f point = expected.transformPosition(new Vector3f(1, 2, 3));
      assertNear(child.transform().localToGlobal(new Vector3f(1, 2, 3)), point.x, point.y, point.z);
      assertNear(child.transform().globalToLocal(point), 1, 2, 3);
    }
  }

  @Test
  void globalPositionRotationAndScaleMakeUpTheMatrix() {
    Random random = new Random(2);
    Transform transform = parent.transform();
    for (int i = 0; i < 200; i++) {
      Matrix4f expected = scatter(parent, random, anyScale(random));
      assertNear(
          new Matrix4f()
              .translationRotateScale(
                  globalPosition(parent),
                  transform.globalRotation(new Quaternionf()),
                  transform.globalScale(new Vector3f())),
          expected);
    }
  }

  @Test
  void reparentingKeepsTheGlobalTransformOfMirroredObjectsToo() {
    Random random = new Random(3);
    for (int i = 0; i < 200; i++) {
      child.setParent(null);
      scatter(parent, random, new Vector3f(random.nextBoolean() ? 2 : -2, 2, 2));
      Matrix4f expected = scatter(child, random, anyScale(random));
      child.setParent(parent);
      assertNear(global(child), expected);
      child.setParent(null);
      assertNear(global(child), expected);
    }
  }

  @Test
  void aMoveIsKeptByAReparentingInTheSameStep() {
    GameObject other = world.createObject("other");
    other.transform().setPosition(10, 0).setRotationZ(QUARTER);
    Worlds.stepWith(
        world,
        Phase.PRE_ASYNC,
        step -> {
          child.transform().setPosition(3, 4);
          child.setParent(other);
        });
    assertNear(globalPosition(child), 3, 4, 0);
    assertNear(child.transform().position(new Vector3f()), 4, 7, 0);
  }

  @Test
  void reparentingCanKeepTheLocalTransformInstead() {
    parent.transform().setPosition(10, 0);
    child.transform().setPosition(1, 0);
    child.setParentKeepingLocal(null);
    assertNear(globalPosition(child), 1, 0, 0);
  }

  @Test
  void globalSettersSeeThroughAFlippedParent() {
    parent.transform().setPosition(5, 5).setRotationZ(1).setScale(-2, 3);
    child.transform().setGlobalPosition(1, 2).setGlobalRotationZ(0.3f);
    assertNear(globalPosition(child), 1, 2, 0);
    assertThat(child.transform().globalRotationZ()).isCloseTo(0.3f, within(1e-4f));
  }

  @Test
  void theShorthandsForTwoDimensionsKeepZ() {
    Transform transform = child.transform().setPosition(0, 0, 7).setScale(5);
    transform.setPosition(1, 2).translate(1, 1).setScale(2, 3).setRotationZ(0.25f).rotateZ(0.5f);
    assertNear(transform.position(new Vector3f()), 2, 3, 7);
    assertNear(transform.scale(new Vector3f()), 2, 3, 5);
    assertThat(transform.rotationZ()).isCloseTo(0.75f, within(1e-6f));
  }

  @Test
  void impossibleTransformsAreRefused() {
    parent.transform().setScale(0);
    assertThatThrownBy(() -> child.transform().setGlobalPosition(1, 1))
        .hasMessageContainingAll("\"parent\"", "cannot be inverted");
    assertThatThrownBy(() -> child.transform().setRotation(new Quaternionf(0, 0, 0, 0)))
        .hasMessageContainingAll("\"child\"", "length 0");
  }

  @Test
  void onlyWhatMovedIsRecomputed() {
    world.createObject("still").transform().setPosition(1, 1);
    world.update(1);
    List<GameObject> moved = new ArrayList<>();
    try (MoveTracker moves = world.trackMoves()) {
      parent.transform().translate(1, 0).translate(1, 0);
      world.update(1);
      moves.drain(moved::add);
      world.update(1);
      moves.drain(moved::add);
    }
    assertThat(moved).containsExactlyInAnyOrder(parent, child);
  }

  @Test
  void turningByAQuaternionFollowsTheRotationThatThereIs() {
    Quaternionf first = new Quaternionf().rotateXYZ(0.3f, -1.1f, 2);
    Quaternionf second = new Quaternionf().rotateXYZ(1.7f, 0.6f, -0.9f);
    parent.transform().setPosition(1, 1);
    child.transform().setRotation(first).rotate(second);

    assertThat(child.transform().rotation(new Quaternionf()).equals(first.mul(second), 1e-5f))
        .isTrue();
    assertThatThrownBy(() -> child.transform().rotate(new Quaternionf(0, 0, 0, 0)))
        .hasMessageContaining("length 0");
  }

  @Test
  void aRotationIsNormalizedButAUnitOneIsKeptBitForBit() {
    Transform transform = child.transform().setRotation(new Quaternionf(1, 2, 2, 4));
    assertThat(
            transform
                .rotation(new Quaternionf())
                .equals(new Quaternionf(0.2f, 0.4f, 0.4f, 0.8f), 1e-6f))
        .isTrue();

    Quaternionf nearlyUnit = new Quaternionf(0.2f, 0.4f, 0.4f, 0.8000005f);
    assertThat(transform.setRotation(nearlyUnit).rotation(new Quaternionf())).isEqualTo(nearlyUnit);
  }

  @Test
  void theAngleAboutZOfATiltedObjectIsWhereItsXAxisPoints() {
    Transform transform = child.transform().setRotationZ(0.7f).rotateY(0.4f).rotateX(1.1f);
    assertThat(transform.rotationZ()).isCloseTo(0.7f, within(1e-5f));
    assertThat(transform.globalRotationZ()).isCloseTo(0.7f, within(1e-5f));
  }

  @Test
  void translatingAddsToEachAxis() {
    Transform transform = child.transform().setPosition(1, 2, 3).translate(10, 20, 30);
    assertNear(transform.position(new Vector3f()), 11, 22, 33);
  }

  @Test
  void aGlobalPositionIsReachedUnderAnyParentAndKeepsZUnlessGiven() {
    Random random = new Random(4);
    scatter(parent, random, anyScale(random));

    assertNear(
        child.transform().setGlobalPosition(1, 2, 3).globalPosition(new Vector3f()), 1, 2, 3);
    assertNear(child.transform().setGlobalPosition(4, 5).globalPosition(new Vector3f()), 4, 5, 3);
    assertNear(parent.transform().setGlobalPosition(6, 7, 8).position(new Vector3f()), 6, 7, 8);
  }

  @ParameterizedTest
  @ValueSource(floats = {2, -2})
  void aGlobalAngleAimsTheXAxisOfAMirroredObjectToo(float scaleX) {
    assertThat(parent.transform().setScale(scaleX, 1).setGlobalRotationZ(0.3f).globalRotationZ())
        .isCloseTo(0.3f, within(1e-5f));
    assertThat(child.transform().setScale(scaleX, 1).setGlobalRotationZ(-2).globalRotationZ())
        .isCloseTo(-2, within(1e-5f));
  }

  @Test
  void aGlobalRotationLeavesOutShearAndFollowsTheXAxis() {
    Random random = new Random(5);
    for (int i = 0; i < 20; i++) {
      Matrix4f sheared =
          scatter(parent, random, new Vector3f(3, 1, 0.5f))
              .mul(scatter(child, random, new Vector3f(1)));
      Vector3f x = sheared.getColumn(0, new Vector3f()).normalize();
      Vector3f z = new Vector3f(x).cross(sheared.getColumn(1, new Vector3f())).normalize();
      Quaternionf rotation = child.transform().globalRotation(new Quaternionf());

      assertNear(rotation.transform(new Vector3f(1, 0, 0)), x.x, x.y, x.z);
      assertNear(rotation.transform(new Vector3f(0, 0, 1)), z.x, z.y, z.z);
    }
  }

  @Test
  void aHalfTurnAboutAnyAxisIsReadBack() {
    for (Quaternionf half :
        List.of(
            new Quaternionf(1, 0, 0, 0),
            new Quaternionf(0, 1, 0, 0),
            new Quaternionf(0, 0, 1, 0),
            new Quaternionf())) {
      assertThat(
              Math.abs(
                  child.transform().setRotation(half).globalRotation(new Quaternionf()).dot(half)))
          .isOne();
    }
  }

  @Test
  void anObjectScaledToNothingHasNoGlobalRotationButKeepsItsOwnWhenReparented() {
    parent.transform().setPosition(1, 0);
    for (Vector3f flat : List.of(new Vector3f(0, 1, 1), new Vector3f(1, 0, 1))) {
      Transform transform = parent.createChild("flat").transform().setRotationZ(1).setScale(flat);
      assertThat(transform.globalRotation(new Quaternionf())).isEqualTo(new Quaternionf());

      parent.children().get(1).setParent(null);
      assertThat(transform.rotationZ()).isCloseTo(1, within(1e-6f));
      assertNear(transform.scale(new Vector3f()), flat.x, flat.y, flat.z);
    }
  }

  @Test
  void reparentingKeepsWhichAxesAreMirrored() {
    parent.transform().setPosition(1, 2).setRotationZ(1);
    child.transform().setScale(2, -3, -4);
    child.setParent(null);
    assertNear(child.transform().scale(new Vector3f()), 2, -3, -4);
  }

  @Test
  void reparentingBetweenUnmovedParentsKeepsTheLocalTransformBitForBit() {
    scatter(child, new Random(6), new Vector3f(0.3f, 1.7f, 2.9f));
    Matrix4f before = global(child);
    child.setParent(world.createObject("folder"));
    child.setParent(null);
    assertThat(global(child)).isEqualTo(before);
  }

  @Test
  void anObjectThatNeverMovedIsAtTheOriginUntilItDies() {
    GameObject lone = world.createObject("lone");
    Transform transform = lone.transform();
    parent.transform().setPosition(1, 2);
    assertThat(transform.globalMatrix(new Matrix4f())).isEqualTo(new Matrix4f());
    assertNear(transform.scale(new Vector3f()), 1, 1, 1);

    lone.destroy();
    assertThatThrownBy(transform::x).hasMessageContaining("is destroyed");
    assertThatThrownBy(transform::globalX).hasMessageContaining("is destroyed");
  }

  @Test
  void aTrackerSkipsDestroyedObjectsAndReportsNothingOnceClosed() {
    List<GameObject> moved = new ArrayList<>();
    MoveTracker moves = world.trackMoves();
    parent.transform().translate(1, 0);
    world.update(1);
    child.destroy();
    moves.drain(moved::add);
    moves.close();
    parent.transform().translate(1, 0);
    moves.drain(moved::add);

    assertThat(moved).containsExactly(parent);
  }

  @Test
  void aTrackerKeepsItsMovesThroughAsyncAndNeedsNoUpdate() {
    List<GameObject> moved = new ArrayList<>();
    world.update(1);
    MoveTracker moves = world.trackMoves();
    child.transform().translate(1, 0);
    Worlds.stepWith(world, Phase.ASYNC, step -> moves.drain(moved::add));
    assertThat(moved).isEmpty();

    moves.drain(moved::add);
    child.transform().translate(1, 0);
    moves.drain(moved::add);
    assertThat(moved).containsExactly(child, child);
  }

  @Test
  void aFewMovesInAsyncAreFoundAmongManyObjects() {
    List<GameObject> crowd = IntStream.range(0, 700).mapToObj(i -> parent.createChild("")).toList();
    List<GameObject> few = Stream.of(0, 253, 254, 600, 699).map(crowd::get).toList();
    world.update(1);
    MoveTracker moves = world.trackMoves();
    Worlds.stepWith(
        world, Phase.ASYNC, step -> few.forEach(each -> each.transform().translate(1, 0)));

    List<GameObject> moved = new ArrayList<>();
    moves.drain(moved::add);
    assertThat(moved).containsExactlyInAnyOrderElementsOf(few);
    assertThat(few).allMatch(each -> each.transform().globalX() == 1);
  }

  @Test
  void aPointIsTakenToTheWorldByEveryEntryOfTheMatrix() {
    Random random = new Random(7);
    Vector3f expected =
        scatter(child, random, anyScale(random)).transformPosition(new Vector3f(5, -2, 3));
    assertNear(
        child.transform().localToGlobal(new Vector3f(5, -2, 3)),
        expected.x,
        expected.y,
        expected.z);
  }

  @Test
  void reparentingSeesAMoveOfTheOldParentThatNothingHasReadYet() {
    world.update(1);
    parent.transform().setPosition(5, 0);
    child.setParent(null);
    assertNear(globalPosition(child), 5, 0, 0);
  }
}
