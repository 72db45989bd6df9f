# The two things that NativeActivity cannot do for native code: hear of a new intent, and of a dialog's dismissal.

.class public final Lgames/clearing/GameActivity;
.super Landroid/app/NativeActivity;
.implements Landroid/content/DialogInterface$OnDismissListener;

# The UI thread adds to this, and the game takes from it on other threads.
.field private final intents:Ljava/util/concurrent/ConcurrentLinkedQueue;

.method public constructor <init>()V
    .locals 1
    invoke-direct {p0}, Landroid/app/NativeActivity;-><init>()V
    new-instance v0, Ljava/util/concurrent/ConcurrentLinkedQueue;
    invoke-direct {v0}, Ljava/util/concurrent/ConcurrentLinkedQueue;-><init>()V
    iput-object v0, p0, Lgames/clearing/GameActivity;->intents:Ljava/util/concurrent/ConcurrentLinkedQueue;
    return-void
.end method

.method protected onCreate(Landroid/os/Bundle;)V
    .locals 2
    # With saved state, this replaces an activity whose process died, and which has had the same intent.
    if-nez p1, :start_game
    iget-object v0, p0, Lgames/clearing/GameActivity;->intents:Ljava/util/concurrent/ConcurrentLinkedQueue;
    invoke-virtual {p0}, Landroid/app/Activity;->getIntent()Landroid/content/Intent;
    move-result-object v1
    invoke-virtual {v0, v1}, Ljava/util/concurrent/ConcurrentLinkedQueue;->add(Ljava/lang/Object;)Z

    :start_game
    invoke-super {p0, p1}, Landroid/app/NativeActivity;->onCreate(Landroid/os/Bundle;)V
    return-void
.end method

.method protected onNewIntent(Landroid/content/Intent;)V
    .locals 1
    invoke-super {p0, p1}, Landroid/app/NativeActivity;->onNewIntent(Landroid/content/Intent;)V
    iget-object v0, p0, Lgames/clearing/GameActivity;->intents:Ljava/util/concurrent/ConcurrentLinkedQueue;
    invoke-virtual {v0, p1}, Ljava/util/concurrent/ConcurrentLinkedQueue;->add(Ljava/lang/Object;)Z

    # The game looks for intents when it gains the focus. If it has that already, it is told so again.
    invoke-virtual {p0}, Landroid/app/Activity;->hasWindowFocus()Z
    move-result v0
    if-eqz v0, :done
    invoke-virtual {p0, v0}, Landroid/app/NativeActivity;->onWindowFocusChanged(Z)V

    :done
    return-void
.end method

# The oldest intent not yet taken, or null.
.method public takeIntent()Landroid/content/Intent;
    .locals 1
    iget-object v0, p0, Lgames/clearing/GameActivity;->intents:Ljava/util/concurrent/ConcurrentLinkedQueue;
    invoke-virtual {v0}, Ljava/util/concurrent/ConcurrentLinkedQueue;->poll()Ljava/lang/Object;
    move-result-object v0
    check-cast v0, Landroid/content/Intent;
    return-object v0
.end method

# The only dialog says that the game cannot run.
.method public onDismiss(Landroid/content/DialogInterface;)V
    .locals 0
    invoke-virtual {p0}, Landroid/app/Activity;->finish()V
    return-void
.end method
