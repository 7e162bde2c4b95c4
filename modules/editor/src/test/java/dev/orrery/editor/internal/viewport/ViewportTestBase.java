package dev.orrery.editor.internal.viewport;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.Notice;
import dev.orrery.editor.internal.viewport.ShapesGame.Poster;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.awt.Graphics2D;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * Sends mouse events straight to a viewport that is in no window, so it needs no display. At first
 * the viewport shows 12 pixels to a unit around the origin, and the grid has cells of 1.
 */
abstract class ViewportTestBase {
  @TempDir Path folder;
  final ViewOptions options = new ViewOptions();
  final List<String> refusals = new ArrayList<>();
  Document document;
  Viewport viewport;

  @BeforeEach
  void createViewport() {
    document = new Document(ShapesGame.project(folder));
    viewport = new Viewport(document, this::attempt, options);
    viewport.setSize(960, 720);
  }

  @AfterEach
  void closeDocument() {
    document.close();
  }

  GameObject create(String name, float x, float y) {
    GameObject object = document.commands().create(name, null);
    object.transform().setPosition(x, y);
    return object;
  }

  <C extends Component> C create(Class<C> type, float x, float y) {
    return create(type.getSimpleName(), x, y).add(type);
  }

  Poster poster(String name, float x, float y, float size, int layer) {
    Poster poster = create(name, x, y).add(Poster.class);
    poster.image = ShapesGame.writeImage(folder, "red.png", 0xff0000);
    poster.size = size;
    poster.layer = layer;
    return poster;
  }

  void select(GameObject... objects) {
    document.selection().set(List.of(objects));
  }

  List<String> selected() {
    return document.selection().objects().stream().map(GameObject::name).toList();
  }

  List<String> problems() {
    return document.notices().list().stream().map(Notice::message).toList();
  }

  /** Runs a frame and paints it. */
  BufferedImage frame() {
    viewport.prepareFrame();
    document.advance(1 / 60.0);
    BufferedImage image = new BufferedImage(960, 720, BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    g.setFont(viewport.getFont());
    viewport.paintComponent(g);
    g.dispose();
    return image;
  }

  int colorAt(double x, double y) {
    BufferedImage image = frame();
    Point2D pixel = viewport.pixelOf(x, y);
    return image.getRGB((int) pixel.getX(), (int) pixel.getY()) & 0xffffff;
  }

  void click(double x, double y) {
    click(x, y, MouseEvent.BUTTON1, 1);
  }

  void click(double x, double y, int button, int count) {
    viewport.prepareFrame();
    document.advance(0);
    send(MouseEvent.MOUSE_PRESSED, x, y, InputEvent.getMaskForButton(button), button, count);
    send(MouseEvent.MOUSE_RELEASED, x, y, 0, button, count);
  }

  /** Drags through points of the world, given as x, y pairs. */
  void drag(double... points) {
    dragWith(0, points);
  }

  void dragWith(int keys, double... points) {
    hold(keys, points);
    int end = points.length;
    send(MouseEvent.MOUSE_RELEASED, points[end - 2], points[end - 1], keys, MouseEvent.BUTTON1, 1);
  }

  /** Drags, and keeps the button down. */
  void hold(int keys, double... points) {
    viewport.prepareFrame();
    document.advance(0);
    int held = keys | InputEvent.BUTTON1_DOWN_MASK;
    send(MouseEvent.MOUSE_PRESSED, points[0], points[1], held, MouseEvent.BUTTON1, 1);
    for (int i = 2; i < points.length; i += 2) {
      send(MouseEvent.MOUSE_DRAGGED, points[i], points[i + 1], held, MouseEvent.NOBUTTON, 0);
    }
  }

  private void send(int id, double x, double y, int modifiers, int button, int count) {
    Point2D pixel = viewport.pixelOf(x, y);
    int across = (int) Math.round(pixel.getX());
    int down = (int) Math.round(pixel.getY());
    MouseEvent event =
        new MouseEvent(viewport, id, 0, modifiers, across, down, 0, 0, count, false, button);
    if (id == MouseEvent.MOUSE_DRAGGED) {
      viewport.processMouseMotionEvent(event);
    } else {
      viewport.processMouseEvent(event);
    }
  }

  private boolean attempt(Runnable action) {
    try {
      action.run();
      return true;
    } catch (IllegalArgumentException refused) {
      refusals.add(refused.getMessage());
      return false;
    }
  }
}
