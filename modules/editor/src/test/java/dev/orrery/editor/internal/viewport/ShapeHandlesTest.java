package dev.orrery.editor.internal.viewport;

import static dev.orrery.editor.TestGame.named;
import static dev.orrery.editor.TestGame.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.editor.internal.viewport.ShapesGame.Siren;
import dev.orrery.physics.Collider;
import dev.orrery.physics.Trigger;
import dev.orrery.physics.joint.DistanceJoint;
import dev.orrery.physics.joint.HingeJoint;
import dev.orrery.physics.joint.SliderJoint;
import dev.orrery.spatial.Bounds;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.KeyStroke;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapeHandlesTest extends ViewportTestBase {
  @BeforeEach
  void snap() {
    options.snap = true;
  }

  @Test
  void draggingASideKeepsTheOppositeOneAndIsOneEdit() {
    Collider box = create(Collider.class, 1, 0).setBox(4, 4);
    String before = text(document);

    drag(3, 0, 4, 1, 5.2, 1, 6.8, 2);

    assertThat(sizeAndCenter(box)).containsExactly(8f, 4f, 2f, 0f);
    assertThat(box.owner().transform().x()).isEqualTo(1);
    assertThat(document.history().undoLabel()).isEqualTo("Drag Collider Size");
    document.history().undo();
    assertThat(text(document)).isEqualTo(before);
  }

  @Test
  void shiftResizesAboutTheCentreAndCtrlInvertsSnapping() {
    Collider box = create(Collider.class, 0, 0).setBox(4, 4);
    dragWith(InputEvent.SHIFT_DOWN_MASK, 2, 2, 3.1, 4.2);
    assertThat(sizeAndCenter(box)).containsExactly(6f, 8f, 0f, 0f);
    dragWith(InputEvent.CTRL_DOWN_MASK, -3, 0, -4.25, 0);
    assertThat(sizeAndCenter(box)).containsExactly(7.25f, 8f, -0.625f, 0f);
  }

  @Test
  void aSideStopsOneCellShortOfTheOppositeOne() {
    options.gridSize = 0.5;
    Collider capsule = create(Collider.class, 0, 0).setCapsule(4, 6);
    drag(0, 3, 0, -9);
    assertThat(sizeAndCenter(capsule)).containsExactly(4f, 0.5f, 0f, -2.75f);
    assertThat(capsule.shape()).isEqualTo(Collider.Shape.CAPSULE);
  }

  @ParameterizedTest
  @CsvSource({"0, 1, 1", "90, 2, 1", "0, -1, 1", "30, 2, 0.5", "200, -1.5, 2", "45, 1, -3"})
  void handlesFollowThePointerUnderAnyParent(float degrees, float scaleX, float scaleY) {
    GameObject parent = create("parent", 3, -2);
    parent.transform().setRotationZ((float) Math.toRadians(degrees)).setScale(scaleX, scaleY, 1);
    GameObject child = document.commands().create("child", parent);
    child.transform().setPosition(1, 1).setRotationZ(degrees % 90 == 0 ? 0 : 0.4f);
    Collider shape = child.add(Collider.class).setPolygon(-4, -4, 4, -4, 0, 4);

    Vector3f tip = inWorld(child, 0, 4);
    Vector3f target = inWorld(child, 1, 7).round();
    drag(tip.x, tip.y, target.x + 0.2, target.y - 0.2);
    assertThat(inWorld(child, shape.points()[4], shape.points()[5]).distance(target))
        .isLessThan(1e-3f);
    assertThat(shape.points()).startsWith(-4, -4, 4, -4);

    shape.setBox(6, 6);
    Vector3f corner = inWorld(child, 3, 3);
    target = inWorld(child, 5, 6);
    dragWith(InputEvent.CTRL_DOWN_MASK, corner.x, corner.y, target.x, target.y);
    float[] box = sizeAndCenter(shape);
    assertThat(inWorld(child, box[2] + box[0] / 2, box[3] + box[1] / 2).distance(target))
        .isLessThan(0.2f);
    assertThat(new float[] {box[2] - box[0] / 2, box[3] - box[1] / 2})
        .containsExactly(new float[] {-3, -3}, within(1e-3f));
  }

  @Test
  void aSlantedBoxSnapsItsLength() {
    Collider box = create(Collider.class, 0, 0).setBox(4, 4);
    box.owner().transform().setRotationZ(0.5f).setScale(2);
    Vector3f from = inWorld(box.owner(), 2, 0);
    Vector3f to = inWorld(box.owner(), 3.6f, 0.3f);
    drag(from.x, from.y, to.x, to.y);
    assertThat(sizeAndCenter(box)).containsExactly(5.5f, 4f, 0.75f, 0f);
  }

  @Test
  void aCircleGrowsByItsOwnersLargerScale() {
    Trigger circle = create(Trigger.class, 0, 0).setCircle(1);
    circle.owner().transform().setScale(1, -2, 1);
    drag(-2, 0, -5.1, 0);
    assertThat(circle.radius()).isEqualTo(2.5f);
  }

  @Test
  void pointsOfAPolygonAreAddedAndRemoved() {
    Collider shape = create(Collider.class, 0, 0).setPolygon(-4, -4, 4, -4, 0, 4);
    drag(0, -4, 0, -5, 1, -7);
    assertThat(shape.points()).containsExactly(-4, -4, 1, -7, 4, -4, 0, 4);
    assertThat(document.history().undoLabel()).isEqualTo("Add Collider Point");
    click(-2, 0);
    assertThat(shape.points()).endsWith(0, 4, -2, 0);
    click(-4, -4, MouseEvent.BUTTON3, 1);
    click(1, -7, MouseEvent.BUTTON3, 1);
    assertThat(shape.points()).containsExactly(4, -4, 0, 4, -2, 0);
    click(0, 4, MouseEvent.BUTTON3, 1);
    assertThat(shape.points()).hasSize(6);
    assertThat(refusals)
        .singleElement()
        .asString()
        .startsWith("A closed shape needs three points.");
  }

  @Test
  void aChainGrowsAtItsEndsAndStaysClosedOnceItIs() {
    Collider chain = create(Collider.class, 0, 0).setChain(-4, -4, 4, -4);
    drag(6, -4, 4, 4);
    drag(-6, -4, -4, 4);
    assertThat(chain.points()).containsExactly(-4, 4, -4, -4, 4, -4, 4, 4);
    drag(4, 6, -4, 4);
    drag(-4, 4, -6, 6);
    assertThat(chain.points()).containsExactly(-6, 6, -4, -4, 4, -4, 4, 4, -6, 6);
  }

  @Test
  void aDragGoesOnPastAPolygonThatCrossesItself() {
    Collider shape = create(Collider.class, 0, 0).setPolygon(-4, -4, 4, -4, 4, 4, -4, 4);
    drag(4, 4, 5, 5, -9, 0);
    assertThat(shape.points()).containsExactly(-4, -4, 4, -4, 5, 5, -4, 4);
    drag(5, 5, -9, 0, 7, 6);
    assertThat(shape.points()).containsExactly(-4, -4, 4, -4, 7, 6, -4, 4);
  }

  @Test
  void anchorsAreDraggedInTheSpaceOfTheirOwnEnd() {
    GameObject hook = create("hook", 10, 10);
    hook.transform().setScale(-2, 2, 1);
    DistanceJoint rope = create(DistanceJoint.class, 0, 0).setAnchor(-2, 0).setOther(hook);
    drag(-2, 0, -3, -1);
    drag(10, 10, 14, 12);
    assertThat(rope.anchor(new Vector2f())).isEqualTo(new Vector2f(-3, -1));
    assertThat(rope.otherAnchor(new Vector2f())).isEqualTo(new Vector2f(-2, 1));

    SliderJoint slider = create(SliderJoint.class, 0, -10).setAnchor(-3, 0);
    drag(-2, -10, -3, -8);
    assertThat(slider.axis(new Vector2f())).isEqualTo(new Vector2f(0, 2));
  }

  @Test
  void anAnchorOnACollidersCentreHasItsHandleBesideThatOne() {
    Collider collider = create(Collider.class, 0, 0).setBox(10, 10);
    HingeJoint hinge = collider.owner().add(HingeJoint.class);
    select(collider.owner());
    options.tool = Tool.SHAPE;
    drag(14 / 12.0, 0, 14 / 12.0, 3);
    assertThat(hinge.anchor(new Vector2f())).isEqualTo(new Vector2f(0, 3));
    assertThat(collider.center(new Vector2f())).isEqualTo(new Vector2f());
  }

  @Test
  void aHandleOnTheOriginYieldsToMovingUnlessTheShapeToolIsOn() {
    HingeJoint hinge = create(HingeJoint.class, 0, 0);
    drag(0, 0, 2, 0);
    options.tool = Tool.SHAPE;
    drag(2, 0, 2, 3);
    assertThat(hinge.owner().transform().x()).isEqualTo(2);
    assertThat(hinge.anchor(new Vector2f())).isEqualTo(new Vector2f(0, 3));
  }

  @Test
  void aDragOnAPartOfAnInstanceIsSavedAsAnOverride() {
    GameObject gate = create("gate", 0, 0);
    document.commands().create("bar", gate).add(Collider.class).setBox(4, 4);
    AssetPath prefab = new AssetPath("gate.prefab.json");
    document.commands().makePrefab(List.of(gate), prefab);
    select(named(document, "bar"));

    drag(-2, 0, -6, 0);
    document.saveAs(folder.resolve("gates.scene.json"));
    document.open(folder.resolve("gates.scene.json"));

    assertThat(sizeAndCenter(named(document, "bar").require(Collider.class)))
        .containsExactly(8f, 4f, -2f, 0f);
    GameObject other = document.commands().placePrefab(prefab, null);
    assertThat(sizeAndCenter(other.firstChild().require(Collider.class))).startsWith(4f, 4f);
  }

  @Test
  void aDataComponentAndBoundsHaveHandlesToo() {
    GameObject siren = create("siren", 0, 0);
    siren.setData(new Siren(3));
    drag(-3, 0, -5, 0);
    assertThat(siren.getData(Siren.class)).isEqualTo(new Siren(5));

    Bounds bounds = create(Bounds.class, 20, 0).setBox(4, 4, 7);
    drag(20, -2, 20, -4);
    assertThat(bounds.size(new Vector3f())).isEqualTo(new Vector3f(4, 6, 7));
  }

  @Test
  void escapeTakesADragBack() {
    create(Collider.class, 0, 0).setBox(4, 4);
    String before = text(document);
    hold(0, 2, 2, 6, 6);
    assertThat(text(document)).isNotEqualTo(before);
    viewport
        .getActionForKeyStroke(KeyStroke.getKeyStroke("ESCAPE"))
        .actionPerformed(new ActionEvent(viewport, 0, ""));
    assertThat(text(document)).isEqualTo(before);
    assertThat(document.history().undoLabel()).isEqualTo("Create Object");
  }

  @Test
  void aGizmoThatThrowsIsAProblemUntilItStops() {
    GameObject siren = create("siren", 0, 0);
    siren.setData(new Siren(-1));
    frame();
    frame();
    assertThat(problems()).singleElement().asString().contains("A gizmo failed", "no such range");
    siren.setData(new Siren(1));
    frame();
    assertThat(problems()).isEmpty();
  }

  private static float[] sizeAndCenter(Collider shape) {
    Vector2f size = shape.size(new Vector2f());
    Vector2f center = shape.center(new Vector2f());
    return new float[] {size.x, size.y, center.x, center.y};
  }

  private static Vector3f inWorld(GameObject object, float x, float y) {
    return object.transform().globalMatrix(new Matrix4f()).transformPosition(new Vector3f(x, y, 0));
  }
}
