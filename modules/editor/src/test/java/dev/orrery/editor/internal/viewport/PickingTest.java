package dev.orrery.editor.internal.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.physics.Collider;
import dev.orrery.physics.Trigger;
import dev.orrery.scene.Scenes;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.awt.event.MouseEvent;
import java.util.List;
import org.junit.jupiter.api.Test;

class PickingTest extends ViewportTestBase {
  @Test
  void aClickTakesTheTopPictureAndPassesThroughItsTransparentPart() {
    poster("front", 0, 0, 10, 1);
    poster("back", 0, 0, 24, 0);
    select();
    click(3, 3);
    assertThat(selected()).containsExactly("front");
    click(8, 8);
    assertThat(selected()).containsExactly("back");
    click(20, 20);
    assertThat(selected()).isEmpty();
  }

  @Test
  void clickingTheSameSpotAgainGoesThroughWhatLiesThere() {
    poster("front", 0, 0, 10, 1);
    poster("back", -1, -1, 24, 0);
    create(Trigger.class, 0, 0).setCircle(25);
    select();
    for (String name : List.of("front", "back", "Trigger", "front")) {
      click(3, 3);
      assertThat(selected()).containsExactly(name);
    }
  }

  @Test
  void aSmallColliderInFrontOfALargePictureIsTakenWhileItIsShown() {
    poster("wall", -15, -15, 40, 0);
    create(Collider.class, 0, 0).setBox(8, 8);
    create("slope", 0, 0).add(Collider.class).setChain(-12, -12, -6, -10);
    select();
    click(-3, -3);
    assertThat(selected()).containsExactly("Collider");
    click(-9, -11);
    assertThat(selected()).containsExactly("slope");
    options.markers = false;
    click(-3, -3);
    assertThat(selected()).containsExactly("wall");
  }

  @Test
  void aClickTakesAnInstanceWholeAndADoubleClickItsPart() {
    GameObject sign = create("sign", -10, -10);
    poster("board", 0, 0, 8, 0).owner().setParent(sign);
    document.commands().makePrefab(List.of(sign), new AssetPath("sign.prefab.json"));
    select();
    click(2, 2);
    assertThat(selected()).containsExactly("sign");
    click(2, 2, MouseEvent.BUTTON1, 2);
    assertThat(selected()).containsExactly("board");
  }

  @Test
  void whatGameCodeMadeStandsForTheObjectThatItHangsUnder() {
    GameObject made = create("map", -20, -20).createChild("tiles");
    made.addTag(Scenes.UNSAVED);
    made.add(Collider.class).setBox(4, 4).setCenter(20, 20);
    select();
    click(1, 1);
    assertThat(selected()).containsExactly("map");
  }

  @Test
  void whatGameCodeMadeHasNoHandlesToMoveIt() {
    GameObject made = create("map", 20, 20).createChild("tile");
    made.addTag(Scenes.UNSAVED);
    select(made);
    drag(23, 20, 28, 20);
    assertThat(made.transform().x()).isZero();
    assertThat(refusals).isEmpty();
  }

  @Test
  void aDoubleClickOnASelectedInstanceTakesItsPartAndNotWhatLiesBehind() {
    poster("sky", -20, -20, 60, 0);
    GameObject sign = create("sign", -10, -10);
    poster("board", 0, 0, 8, 1).owner().setParent(sign);
    document.commands().makePrefab(List.of(sign), new AssetPath("sign.prefab.json"));
    select();
    click(2, 2);

    click(2, 2);
    click(2, 2, MouseEvent.BUTTON1, 2);

    assertThat(selected()).containsExactly("board");
  }

  @Test
  void aRectangleDoesNotCatchSceneryByASmallPartOfIt() {
    GameObject level = create("level", -30, -30);
    poster("map", -30, -30, 200, 0).owner().setParent(level);
    create("camera", 6, 6).setParent(level);
    document.commands().makePrefab(List.of(level), new AssetPath("level.prefab.json"));
    poster("coin", 0, 0, 4, 1);
    select();

    drag(-3, -3, 12, 8);

    assertThat(selected()).containsExactly("coin");
  }

  @Test
  void draggingAPictureMovesItButOnSceneryItSelectsARectangle() {
    GameObject map = poster("map", -30, -30, 200, 0).owner();
    GameObject coin = poster("coin", 0, 0, 4, 1).owner();
    select();
    drag(1, 1, 6, 1);
    assertThat(coin.transform().x()).isEqualTo(5);
    select(map);
    drag(2, -3, 12, 8);
    assertThat(selected()).containsExactly("coin");
    assertThat(map.transform().x()).isEqualTo(-30);
  }
}
