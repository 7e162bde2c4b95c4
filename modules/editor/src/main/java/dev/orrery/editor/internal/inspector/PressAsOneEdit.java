package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.document.History;
import dev.orrery.editor.internal.widget.TextInput;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseListener;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Makes one edit of all that a control changes while a mouse button is held on it. */
final class PressAsOneEdit extends MouseAdapter {
  private final History history;
  private final String label;
  private History.@Nullable Group group;

  PressAsOneEdit(History history, String label) {
    this.history = history;
    this.label = label;
  }

  void attachTo(JComponent control) {
    listenFirst(control);
    // A form can be replaced in mid-drag, and then no release would come.
    control.addHierarchyListener(event -> end());
  }

  /** A slider changes its value in its own listener for the press. */
  private void listenFirst(java.awt.Component control) {
    // These act once, and may open a pop-up that takes the release.
    if (control instanceof JComboBox<?> || control instanceof AbstractButton) {
      return;
    }
    List<MouseListener> others = List.of(control.getMouseListeners());
    others.forEach(control::removeMouseListener);
    // One that has no listener leaves the mouse to its parent.
    if (!others.isEmpty()) {
      control.addMouseListener(this);
    }
    others.forEach(control::addMouseListener);
    if (control instanceof Container parent) {
      Stream.of(parent.getComponents()).forEach(this::listenFirst);
    }
  }

  @Override
  public void mousePressed(MouseEvent event) {
    TextInput.commitFocused();
    if (group == null && SwingUtilities.isLeftMouseButton(event)) {
      group = history.group(label);
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    // After the control's own listeners, which may make a last change.
    EventQueue.invokeLater(this::end);
  }

  /** A dialog that the press opened takes the release. */
  @Override
  public void mouseExited(MouseEvent event) {
    if ((event.getModifiersEx() & MouseEvent.BUTTON1_DOWN_MASK) == 0) {
      end();
    }
  }

  private void end() {
    if (group != null) {
      group.close();
      group = null;
    }
  }
}
