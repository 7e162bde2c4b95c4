package dev.orrery.editor.internal.form;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Puts controls side by side, and goes on in the next line where one is full. */
@SuppressWarnings("serial")
public final class FlowPanel extends JPanel implements HeightForWidth {
  private static final int GAP = 3;

  private final List<? extends JComponent> controls;

  public FlowPanel(List<? extends JComponent> controls) {
    super(null);
    this.controls = controls;
    setOpaque(false);
    controls.forEach(this::add);
  }

  @Override
  public int heightAt(int width) {
    return places(width).stream().mapToInt(place -> place.y + place.height).max().orElse(0);
  }

  @Override
  public void doLayout() {
    List<Rectangle> places = places(getWidth());
    for (int i = 0; i < places.size(); i++) {
      controls.get(i).setBounds(places.get(i));
    }
  }

  private List<Rectangle> places(int width) {
    List<Rectangle> places = new ArrayList<>();
    Point next = new Point();
    for (JComponent control : controls) {
      Dimension size = control.getPreferredSize();
      if (next.x > 0 && next.x + size.width > width) {
        next.setLocation(0, next.y + size.height + GAP);
      }
      places.add(new Rectangle(next.x, next.y, Math.min(width, size.width), size.height));
      next.x += size.width + GAP;
    }
    return places;
  }
}
