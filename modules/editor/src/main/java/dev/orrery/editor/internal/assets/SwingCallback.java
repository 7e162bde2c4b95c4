package dev.orrery.editor.internal.assets;

import com.google.common.util.concurrent.FutureCallback;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ListenableFuture;
import java.awt.EventQueue;
import java.util.function.Consumer;

/** Takes the result of background work on Swing's thread. */
record SwingCallback<T>(Consumer<T> success, Consumer<Throwable> failure)
    implements FutureCallback<T> {
  static <T> void add(ListenableFuture<T> work, Consumer<T> success, Consumer<Throwable> failure) {
    Futures.addCallback(work, new SwingCallback<>(success, failure), EventQueue::invokeLater);
  }

  @Override
  public void onSuccess(T result) {
    success.accept(result);
  }

  @Override
  public void onFailure(Throwable thrown) {
    failure.accept(thrown);
  }
}
