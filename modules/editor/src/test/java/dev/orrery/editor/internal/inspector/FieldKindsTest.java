package dev.orrery.editor.internal.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.TestGame.Lamp;
import dev.orrery.editor.TestGame.Mood;
import dev.orrery.editor.TestGame.Mover;
import dev.orrery.editor.TestGame.Patrol;
import dev.orrery.editor.WindowTestBase;
import dev.orrery.editor.internal.widget.Picker;
import dev.orrery.scene.Scenes;
import dev.orrery.world.GameObject;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.concurrent.Callable;
import javax.swing.JComponent;
import javax.swing.JLabel;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class FieldKindsTest extends WindowTestBase {
  @Test
  void badInputIsRefusedInPlaceAndEachKindOfFieldIsEdited() throws Exception {
    open();
    clickRow(2);
    type("Health.points", "-3");
    await(
        () -> window.textBox("input error").target().getText().equals("Health must be positive."));
    awaitText("Health.points", "-3");
    assertThat(ask(document::isModified)).isFalse();
    user.press(KeyEvent.VK_ESCAPE);
    awaitText("Health.points", "1");

    run(() -> window.comboBox("Patrol.mood").target().setSelectedIndex(1));
    Callable<Patrol> patrol = () -> named("guard").require(Patrol.class);
    await(() -> patrol.call().mood == Mood.VERY_ANGRY);
    click("Add to Patrol.stops");
    type("Patrol.stops.0.y", "7");
    await(() -> patrol.call().stops.equals(List.of(new Vector2f(0, 7))));
    pick("Patrol.friends.0", "flag");
    await(() -> patrol.call().friends.get(0).name().equals("flag"));
    pick("Add Component", "lamp");
    type("Lamp.color", "#f00");

    await(() -> named("guard").require(Lamp.class).color.argb() == 0xffff0000);
  }

  @Test
  void whatGameCodeMadeIsShownButCannotBeEdited() throws Exception {
    open();
    run(
        () -> {
          GameObject spark = named("cart").createChild("spark");
          spark.addTag(Scenes.UNSAVED);
          spark.add(Mover.class);
        });
    select("spark");
    control("read-only");
    assertThat(ask(() -> window.textBox("Mover.speed").target().isEditable())).isFalse();
    assertThat(ask(() -> window.textBox("Position.x").target().isEditable())).isFalse();
    assertThat(ask(() -> isShown("Add Component") || isShown("Remove Mover"))).isFalse();
  }

  @Test
  void aClickOnTheLetterOfAnAxisStartsTypingInItsField() throws Exception {
    open();
    select("cart");
    JComponent field = control("Position.y");

    user.click(ask(() -> robot.finder().findByType(field, JLabel.class)));

    awaitFocus(field);
  }

  @Test
  void shortcutsWorkAfterAPickerWhoseButtonTakesNoFocus() throws Exception {
    open();
    select("tower");
    JComponent button = control("Unpack instance");
    run(() -> Picker.show(button, List.of(new Picker.Choice("nothing", null, () -> {}))));
    awaitFocus(control("picker search"));

    user.type("\n");

    awaitFocus(button.getRootPane());
  }

  @Test
  void aPickerIsAsWideAsItsLongestChoice() throws Exception {
    open();
    String name = "a cart with a name that is far longer than the inspector is wide";
    run(() -> named("cart").setName(name));
    select("guard");
    click("Patrol.engine");
    JComponent list = control("picker");
    assertThat(ask(list::getWidth))
        .isGreaterThan(ask(() -> list.getFontMetrics(list.getFont()).stringWidth(name)));
  }
}
