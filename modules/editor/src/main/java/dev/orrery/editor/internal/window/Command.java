package dev.orrery.editor.internal.window;

import dev.orrery.editor.internal.widget.Widgets;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.AbstractAction;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenuItem;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** Something the user can ask for, by a menu item, a toolbar button or a key. */
@SuppressWarnings("serial")
final class Command extends AbstractAction {
  private final String name;
  private final Consumer<Runnable> runner;
  private final Runnable body;
  private BooleanSupplier available = () -> true;
  private @Nullable BooleanSupplier checked;
  private Supplier<String> text;

  Command(String name, Consumer<Runnable> runner, Runnable body) {
    super(name);
    this.name = name;
    this.runner = runner;
    this.body = body;
    text = () -> name;
    putValue(SHORT_DESCRIPTION, name);
  }

  /** Sets the shortcut. In it, "menu" is Ctrl, or on a Mac Command. */
  Command key(String stroke) {
    boolean mac =
        Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx() == InputEvent.META_DOWN_MASK;
    KeyStroke key = KeyStroke.getKeyStroke(stroke.replace("menu", mac ? "meta" : "ctrl"));
    String modifiers = InputEvent.getModifiersExText(key.getModifiers());
    putValue(ACCELERATOR_KEY, key);
    putValue(
        SHORT_DESCRIPTION,
        name
            + " ("
            + (modifiers.isEmpty() ? "" : modifiers + "+")
            + KeyEvent.getKeyText(key.getKeyCode())
            + ")");
    return this;
  }

  Command icon(Icon icon) {
    putValue(LARGE_ICON_KEY, icon);
    return this;
  }

  Command when(BooleanSupplier available) {
    this.available = available;
    return this;
  }

  Command checkedWhen(BooleanSupplier checked) {
    this.checked = checked;
    putValue(SELECTED_KEY, checked.getAsBoolean());
    return this;
  }

  Command text(Supplier<String> text) {
    this.text = text;
    return this;
  }

  JMenuItem menuItem() {
    JMenuItem item = Widgets.plain(checked == null ? new JMenuItem() : new JCheckBoxMenuItem());
    item.setAction(this);
    item.setName(name + " item");
    item.setToolTipText(null);
    return item;
  }

  AbstractButton button() {
    AbstractButton button = checked == null ? new JButton() : new JToggleButton();
    button.setHideActionText(true);
    button.setAction(this);
    button.setName(name);
    button.setFocusable(false);
    button.setDisabledIcon(new Dimmed(button.getIcon()));
    return button;
  }

  void refresh() {
    setEnabled(available.getAsBoolean());
    putValue(NAME, text.get());
    if (checked != null) {
      putValue(SELECTED_KEY, checked.getAsBoolean());
    }
  }

  void run() {
    if (available.getAsBoolean()) {
      runner.accept(body);
    }
  }

  @Override
  public void actionPerformed(ActionEvent event) {
    run();
  }

  private record Dimmed(Icon icon) implements Icon {
    @Override
    public void paintIcon(java.awt.Component on, Graphics graphics, int x, int y) {
      Graphics2D g = (Graphics2D) graphics.create();
      g.setComposite(java.awt.AlphaComposite.SrcOver.derive(0.3f));
      icon.paintIcon(on, g, x, y);
      g.dispose();
    }

    @Override
    public int getIconWidth() {
      return icon.getIconWidth();
    }

    @Override
    public int getIconHeight() {
      return icon.getIconHeight();
    }
  }
}
