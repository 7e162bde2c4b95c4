package dev.orrery.libgdx.internal.render;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.BufferUtils;
import java.nio.IntBuffer;

/** Remembers OpenGL's viewport, to put it back. */
final class Viewport {
  private final IntBuffer values = BufferUtils.newIntBuffer(16);

  void remember() {
    Gdx.gl.glGetIntegerv(GL20.GL_VIEWPORT, values);
  }

  void restore() {
    Gdx.gl.glViewport(values.get(0), values.get(1), values.get(2), values.get(3));
  }
}
