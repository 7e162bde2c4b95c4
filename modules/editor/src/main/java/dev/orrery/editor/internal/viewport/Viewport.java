package dev.orrery.editor.internal.viewport;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.View;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.draw.java2d.AwtKeys;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.hierarchy.Walk;
import dev.orrery.editor.internal.widget.Attempts;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.GameObject;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/**
 * Shows the world. While play runs, the keyboard is the game's, and with the game's camera so is
 * the mouse; at other times they edit.
 */
@SuppressWarnings("serial")
public final class Viewport extends JComponent {
  // The room that an object without bounds gets when a whole scene is framed.
  private static final double UNKNOWN_REACH = 2;

  private final Document document;
  private final ViewOptions options;
  private final Camera editCamera = new Camera();
  private final Camera playCamera = new Camera();
  private final Picture picture = new Picture();
  private final Markers markers;
  private final Pointer pointer;

  private boolean wasPlaying;
  private boolean gameDraws;
  private long paintNanos;

  public Viewport(Document document, Attempts attempts, ViewOptions options) {
    this.document = document;
    this.options = options;
    markers = new Markers(document);
    pointer = new Pointer(document, attempts, options, markers, this::camera);
    setName("viewport");
    setOpaque(true);
    setFocusable(true);
    setFocusTraversalKeysEnabled(false);
    setFont(UIManager.getFont("Label.font"));
    addMouseListener(pointer);
    addMouseMotionListener(pointer);
    addMouseWheelListener(pointer);
    Widgets.onKey(this, "ESCAPE", pointer::cancel);
    addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            input().releaseAll();
            pointer.cancel();
          }
        });
    document.addListener(
        aspect -> {
          if (aspect == Document.Aspect.PLAY) {
            onPlayChanged();
          }
        });
  }

  /** Returns what the last paint cost. */
  public long paintNanos() {
    return paintNanos;
  }

  /** Returns the point of the world under a pixel, on the grid if snapping is on. */
  public Point2D placeAt(Point pixel) {
    Point2D at = camera().toWorld(pixel);
    double cell = camera().cell();
    return options.snap
        ? new Point2D.Double(
            Math.round(at.getX() / cell) * cell, Math.round(at.getY() / cell) * cell)
        : new Point2D.Double(camera().tidy(at.getX()), camera().tidy(at.getY()));
  }

  public Point2D center() {
    Point2D at = camera().toWorld(new Point2D.Double(getWidth() / 2.0, getHeight() / 2.0));
    double cell = camera().cell();
    return new Point2D.Double(
        Math.round(at.getX() / cell) * cell, Math.round(at.getY() / cell) * cell);
  }

  public Point2D pixelOf(GameObject object) {
    return Markers.pixelOf(object, camera());
  }

  /** Brings the selection into view, or with none the whole scene. */
  public void frameSelection() {
    List<GameObject> chosen = document.selection().outermost();
    if (chosen.isEmpty()) {
      frame(document.roots(), null, 1.1, UNKNOWN_REACH);
    } else {
      frame(chosen, null, 2.5, 0);
    }
  }

  /** Shows all of a scene that was just opened, and all that its camera sees if it has one. */
  public void frameScene() {
    frame(document.roots(), gameAimsItsView() ? gameView() : null, 1.06, UNKNOWN_REACH);
  }

  /** Runs a frame with the width a hair off, since a camera may well choose the default one. */
  private boolean gameAimsItsView() {
    View view = gameView();
    float width = view.width();
    float nudged = Math.nextUp(width);
    view.setSize(nudged, view.height());
    document.advance(0);
    if (view.width() != nudged) {
      return true;
    }
    view.setSize(width, view.height());
    return width != new View().width() || view.x() != 0 || view.y() != 0;
  }

  private void frame(
      List<GameObject> roots, @Nullable View including, double margin, double unknownReach) {
    List<Rectangle2D> all = new ArrayList<>();
    if (including != null) {
      all.add(around(including.x(), including.y(), including.width() / 2, including.height() / 2));
    }
    Walk.over(
        roots,
        (object, depth) -> {
          double known = markers.reachOf(object);
          double reach = known > 0 ? known : unknownReach;
          Rectangle2D own =
              around(object.transform().globalX(), object.transform().globalY(), reach, reach);
          if (Float.isFinite((float) (own.getMaxX() + own.getMaxY()))) {
            all.add(own);
          }
          return true;
        });
    Rectangle2D box = all.stream().reduce(Rectangle2D::createUnion).orElse(around(0, 0, 32, 18));
    // A lone point has no size to fit, so the zoom stays.
    View size =
        box.getWidth() + box.getHeight() == 0
            ? camera().view()
            : new View().setSize(side(box.getWidth() * margin), side(box.getHeight() * margin));
    camera().show(size.setCenter((float) box.getCenterX(), (float) box.getCenterY()));
    repaint();
  }

  private static float side(double length) {
    return (float) Math.max(1e-3, Math.min(1e30, length));
  }

  private static Rectangle2D around(double x, double y, double halfWidth, double halfHeight) {
    return new Rectangle2D.Double(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight);
  }

  private void onPlayChanged() {
    if (document.play().isActive() && !wasPlaying) {
      gameDraws = !picture.isBlank();
      camera().show(editCamera.view());
    }
    wasPlaying = document.play().isActive();
    if (isRunning()) {
      requestFocusInWindow();
    } else {
      input().releaseAll();
    }
  }

  private boolean isRunning() {
    return document.play().isActive() && !document.play().isPaused();
  }

  private boolean showsGame() {
    return isRunning() && options.gameCamera && gameDraws;
  }

  private Camera camera() {
    editCamera.resize(getWidth(), getHeight());
    playCamera.resize(getWidth(), getHeight());
    return document.play().isActive() ? playCamera : editCamera;
  }

  private View gameView() {
    return document.world().resource(DrawList.class).view();
  }

  private Input input() {
    return document.world().resource(Input.class);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    long start = System.nanoTime();
    Camera camera = camera();
    boolean asGame = showsGame();
    if (asGame) {
      camera.show(gameView());
    }
    Color background = new Color(document.world().resource(DrawList.class).background().argb());
    graphics.setColor(asGame || !background.equals(Color.BLACK) ? background : Theme.CANVAS);
    graphics.fillRect(0, 0, getWidth(), getHeight());
    Graphics2D g = Theme.smooth(graphics);
    try {
      if (options.grid && !asGame && camera.view().rotation() == 0) {
        Grid.paint(g, camera);
      }
      picture.paint(g, document, camera);
      gameDraws |= !picture.isBlank();
      markers.paint(g, camera, picture.sketch, options.markers && !asGame);
      if (!asGame) {
        pointer.paint(g);
      }
      paintCaption(g);
    } finally {
      g.dispose();
      paintNanos = System.nanoTime() - start;
    }
  }

  private void paintCaption(Graphics2D g) {
    if (document.play().isActive()) {
      g.setColor(isRunning() ? Theme.GREEN : Theme.YELLOW);
      g.setStroke(new BasicStroke(2));
      g.drawRect(1, 1, getWidth() - 2, getHeight() - 2);
    }
    String caption =
        isRunning() && !isFocusOwner()
            ? "Click here to give the game the keyboard"
            : picture.isSketched() ? "Outlines only: zoom in for detail" : "";
    if (!caption.isEmpty()) {
      g.setFont(getFont());
      int width = g.getFontMetrics().stringWidth(caption);
      g.setColor(Theme.faded(Theme.GUTTER, 220));
      g.fillRoundRect((getWidth() - width) / 2 - 10, getHeight() - 44, width + 20, 24, 8, 8);
      g.setColor(Theme.TEXT);
      g.drawString(caption, (getWidth() - width) / 2, getHeight() - 27);
    }
  }

  @Override
  protected void processKeyEvent(KeyEvent event) {
    boolean shortcut =
        event.getKeyCode() != KeyEvent.VK_CONTROL && (event.isControlDown() || event.isMetaDown());
    if (!isRunning() || (shortcut && event.getID() != KeyEvent.KEY_RELEASED)) {
      super.processKeyEvent(event);
      return;
    }
    feed(
        AwtKeys.of(event),
        event.getID() == KeyEvent.KEY_PRESSED,
        event.getID() == KeyEvent.KEY_RELEASED);
    event.consume();
  }

  @Override
  protected void processMouseEvent(MouseEvent event) {
    boolean press = event.getID() == MouseEvent.MOUSE_PRESSED;
    if (press) {
      TextInput.commitFocused();
      requestFocusInWindow();
    }
    if (showsGame()) {
      feed(AwtKeys.of(event), press, event.getID() == MouseEvent.MOUSE_RELEASED);
    } else {
      super.processMouseEvent(event);
      repaint();
    }
  }

  @Override
  protected void processMouseMotionEvent(MouseEvent event) {
    if (isRunning()) {
      Point2D at = camera().toWorld(event.getPoint());
      input().movePointer((float) at.getX(), (float) at.getY());
    }
    if (!showsGame()) {
      super.processMouseMotionEvent(event);
    }
  }

  private void feed(@Nullable KeyCode key, boolean press, boolean release) {
    if (key != null && press) {
      input().press(key);
    } else if (key != null && release) {
      input().release(key);
    }
  }
}
