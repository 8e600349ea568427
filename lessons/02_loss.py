# %% [markdown]
r"""
# 02 · The loss

**Two people draw two different lines through the same houses. Who is right?**

In lesson 01 you steered a line mostly by eye. A computer has no eye. It needs a score: one number that says how wrong a line is, so that "find the best line" becomes "make this number small". By the end, in about 45 minutes, you will be able to

- turn a line's misses into one number, in two different ways;
- see every possible line as a point on a bowl;
- say what one wild price does to a fit, and catch a bug that NumPy will not warn you about.
--- vi ---
# 02 · Hàm mất mát

**Cùng những căn nhà ấy, hai người kẻ hai đường thẳng khác nhau. Ai đúng?**

Ở bài 01, bạn chỉnh đường thẳng chủ yếu bằng mắt. Máy tính thì không có mắt. Nó cần một cách chấm điểm: một con số cho biết đường thẳng sai đến mức nào, để "tìm đường tốt nhất" trở thành "làm cho con số này nhỏ đi". Sau khoảng 45 phút, bạn sẽ biết cách

- gộp các chỗ lệch của đường thẳng thành một con số, theo hai cách khác nhau;
- hình dung mỗi đường thẳng là một điểm trên mặt một cái bát;
- giải thích một mức giá bất thường ảnh hưởng ra sao đến kết quả, và bắt được một lỗi mà NumPy không hề cảnh báo.
"""

# %%
import numpy as np

import linreg_helpers as lh

# %% [markdown]
r"""
## 1. One miss per house

Here are the eight houses, with prices in million VND, and two rival lines. One is tilted. The other is flat, and asks the average price for every house, whatever its size.

A line's miss on house $i$ is called its **residual**: the prediction minus the real price.

$$r_i = \hat y_i - y_i$$

A positive residual means that the line asks too much, and a negative one too little. Some books subtract the other way round; we always put the prediction first.
--- vi ---
## 1. Mỗi căn nhà một độ lệch

Đây là tám căn nhà, với giá tính bằng triệu đồng, cùng hai đường thẳng đang tranh tài. Một đường nằm nghiêng. Đường kia nằm ngang: căn nào nó cũng đưa ra mức giá trung bình, bất kể rộng hay hẹp.

Độ lệch của đường thẳng tại căn nhà thứ $i$ gọi là **phần dư** (residual), bằng giá dự đoán trừ giá thật.

$$r_i = \hat y_i - y_i$$

Phần dư dương nghĩa là đường thẳng đoán cao quá, còn âm là thấp quá. Có sách trừ theo thứ tự ngược lại; trong khóa học này, giá dự đoán luôn đứng trước.
"""

# %%
houses = lh.load_houses()
X = lh.add_ones(houses[["area"]])  # «double brackets keep the areas as a column|hai lớp ngoặc giữ diện tích ở dạng cột»
y = houses["price"].to_numpy(float)
print("«prices|giá nhà»:", y)

tilted = np.array([100, 7])
flat = np.array([y.mean(), 0])
lh.plot_residuals(tilted, flat)

# %% [markdown]
r"""
The strokes are vertical, because it is the price that we get wrong; the area is known. The tilted line is plainly better. To say so with one number, why not average the residuals?
--- vi ---
Các vạch đều thẳng đứng, vì thứ ta đoán sai là giá, còn diện tích thì đã biết. Rõ ràng đường nghiêng tốt hơn. Để nói điều đó bằng một con số, sao ta không lấy trung bình các phần dư?
"""

# %%
print("«tilted line|đường nghiêng»:", np.mean(X @ tilted - y))
print("«flat line|đường ngang»:", np.mean(X @ flat - y))

# %% [markdown]
r"""
The flat line gets a perfect zero! Its misses are large, but those above cancel those below. Asking far too much for one house does not make up for asking far too little for another, so the signs have to go.

A score that measures how wrong a model is, where lower is better, is called a **loss**. A sensible one

- is never negative, and is zero only when every prediction is exact;
- grows when any miss grows, in either direction;
- does not grow merely because there are more houses.

## 2. Drop the signs: the L1 loss

The plainest cure is the **absolute value** $|r|$, the size of a number without its sign: $|{-5}| = 5$. Average those sizes, and you have the **L1 loss**, or **mean absolute error**:

$$L_1 = \frac{1}{N}\sum_{i=1}^{N} |\hat y_i - y_i|$$

The sign $\sum$ (sigma) says "add up what follows, for each house $i$ from 1 to $N$". Dividing by $N$ makes that an average. This is the "average miss" that you were shrinking in lesson 01.

### Exercise: the L1 loss

Write it for any number of houses. `np.abs` and `np.mean` both work on a whole array.
--- vi ---
Đường ngang lại có kết quả hoàn hảo: trung bình đúng bằng không! Nó lệch rất nhiều, nhưng chỗ lệch lên và chỗ lệch xuống triệt tiêu nhau. Hét giá căn này quá cao đâu có bù được việc định giá căn kia quá thấp, nên ta phải bỏ dấu đi.

Con số đo mức độ sai của mô hình, càng thấp càng tốt, gọi là **mất mát** (loss). Một **hàm mất mát** (loss function) hợp lý thì

- không bao giờ âm, và chỉ bằng không khi mọi dự đoán đều chính xác;
- tăng lên khi bất kỳ dự đoán nào lệch xa hơn, dù về phía nào;
- không tăng chỉ vì có thêm nhiều căn nhà.

## 2. Bỏ dấu: mất mát L1

Cách đơn giản nhất là dùng **giá trị tuyệt đối** $|r|$, tức độ lớn của một số khi không kể dấu: $|{-5}| = 5$. Lấy trung bình các độ lớn ấy, ta được **mất mát L1**, còn gọi là **sai số tuyệt đối trung bình** (mean absolute error):

$$L_1 = \frac{1}{N}\sum_{i=1}^{N} |\hat y_i - y_i|$$

Ký hiệu $\sum$ (sigma) nghĩa là "cộng biểu thức phía sau lại, với từng căn nhà $i$ từ 1 đến $N$". Chia cho $N$ thì tổng trở thành trung bình. Đây chính là "mức lệch trung bình" mà bạn đã cố giảm ở bài 01.

### Bài tập: mất mát L1

Hãy viết hàm này sao cho có bao nhiêu căn nhà cũng tính được. Cả `np.abs` lẫn `np.mean` đều dùng được cho nguyên một mảng.
"""

# %%
l1_loss = ...  # exercise

# %% [markdown]
r"""
## 3. Square them: the L2 loss

There is a second way to lose a sign: multiply the number by itself. Compare what one residual costs under each rule.
--- vi ---
## 3. Bình phương: mất mát L2

Còn một cách nữa để bỏ dấu của một số: nhân nó với chính nó. Hãy so xem một phần dư bị phạt bao nhiêu theo từng cách.
"""

# %%
lh.plot_penalties()

# %% [markdown]
r"""
Two things differ. The square punishes large misses far more: three times the miss costs nine times as much. And it is smooth. The V is equally steep everywhere until its sudden corner, while the parabola flattens as it nears the bottom, so its slope tells you how far you have left to go. The next three lessons depend on that.

Average the squares, and you have the **mean squared error**. Halve that, and you have the **L2 loss**. From now on, "the loss" and the letter $L$ mean this one:

$$L = \frac{1}{2N}\sum_{i=1}^{N} (\hat y_i - y_i)^2$$

Why the half? Only for tidiness. The slope of $r^2$ is $2r$, and the half will cancel that 2. Halving every line's score cannot change which line wins.

You will also meet a shorter spelling. The length of a vector, called its **norm** and written $\lVert r \rVert$, comes from Pythagoras: $\lVert r \rVert^2 = r_1^2 + \dots + r_N^2$. Our $N$ residuals form the vector $Xw - y$, so

$$L = \frac{\lVert Xw - y \rVert^2}{2N}$$

That length is known as the *L2 distance* between the predictions and the prices. The loss uses its **square**.

### Exercise: three houses by hand

The real prices are 10, 20 and 30. A model predicts 12, 15 and 31. What is its L2 loss?
--- vi ---
Có hai điểm khác nhau. Bình phương phạt các độ lệch lớn nặng hơn hẳn: lệch gấp ba thì bị phạt gấp chín. Ngoài ra, đồ thị của nó trơn, không có góc gãy. Hình chữ V chỗ nào cũng dốc như nhau rồi đột ngột gãy góc, còn parabol thì thoải dần khi xuống gần đáy, nên nhìn độ dốc là biết còn cách đáy bao xa. Ba bài tiếp theo đều dựa vào điều này.

Lấy trung bình các bình phương, ta được **sai số trung bình bình phương** (mean squared error). Chia đôi nó, ta được **mất mát L2**. Từ đây trở đi, khi nói "mất mát" hay viết $L$, ta hiểu là đại lượng này:

$$L = \frac{1}{2N}\sum_{i=1}^{N} (\hat y_i - y_i)^2$$

Sao lại chia đôi? Chỉ để cho gọn thôi. Độ dốc của $r^2$ là $2r$, và hệ số một nửa sẽ triệt tiêu số 2 ấy. Mất mát của đường nào cũng được chia đôi, nên đường tốt nhất vẫn là đường cũ.

Bạn sẽ còn gặp một cách viết ngắn hơn. Độ dài của một vector, còn gọi là **chuẩn** (norm) và ký hiệu là $\lVert r \rVert$, được tính theo định lý Pythagoras: $\lVert r \rVert^2 = r_1^2 + \dots + r_N^2$. Cả $N$ phần dư hợp thành vector $Xw - y$, nên

$$L = \frac{\lVert Xw - y \rVert^2}{2N}$$

Độ dài ấy được gọi là *khoảng cách L2* giữa giá dự đoán và giá thật. Hàm mất mát dùng **bình phương** của khoảng cách này.

### Bài tập: tính tay với ba căn nhà

Giá thật là 10, 20 và 30. Một mô hình dự đoán 12, 15 và 31. Mất mát L2 của nó bằng bao nhiêu?
"""

# %%
l2_loss_by_hand = ...  # exercise

# %% [markdown]
r"""
### Exercise: the L2 loss

Now write it for any number of houses. In Python a square is `** 2`, and it works on every entry of an array.
--- vi ---
### Bài tập: mất mát L2

Giờ hãy viết thành hàm, sao cho có bao nhiêu căn nhà cũng tính được. Trong Python, bình phương viết là `** 2`, và phép này áp dụng lên từng phần tử của mảng.
"""

# %%
l2_loss = ...  # exercise

# %% [markdown]
r"""
Now we can settle the argument between our two lines.
--- vi ---
Giờ thì ta phân được thắng thua giữa hai đường thẳng.
"""

# %%
for name, w in [("«tilted line|đường nghiêng»", tilted), ("«flat line|đường ngang»", flat)]:
    print(f"{name}: L1 {lh.l1_loss(y, X @ w):.1f}, L2 {lh.l2_loss(y, X @ w):.1f}")

# %% [markdown]
r"""
Both losses prefer the tilted line. Do not compare one kind with the other, though: L1 is in millions, and L2 in millions squared.

## 4. Every line is a point on a bowl

Here is the idea on which the whole course rests. The houses are sold, so $X$ and $y$ will never change. The only things that we can change are the weights. So **the loss is a function of the weights**: put in $w_0$ and $w_1$, and out comes a number.

What sort of function? Take the first house alone, and hold $w_0$ at 100. Its squared residual is

$$(100 + 31\,w_1 - 342)^2$$

Multiply that out and you get a parabola in $w_1$, opening upwards. Each house gives one, and an average of such parabolas is another. The same goes for $w_0$.

Now picture a floor with $w_0$ along one side and $w_1$ along the other. Each spot on the floor is a pair of weights, which is a whole line. Above each spot, mark that line's loss as a height. The marks form a bowl.
--- vi ---
Cả hai hàm mất mát đều chọn đường nghiêng. Tuy vậy, đừng so loại này với loại kia: L1 có đơn vị là triệu đồng, còn L2 là triệu đồng bình phương.

## 4. Mỗi đường thẳng là một điểm trên cái bát

Đây là ý tưởng nền tảng của cả khóa học. Nhà đã bán xong, nên $X$ và $y$ không bao giờ thay đổi nữa. Thứ duy nhất ta thay đổi được là các trọng số. Vậy **mất mát là một hàm của các trọng số**: đưa $w_0$ và $w_1$ vào, ta nhận được một con số.

Hàm ấy có dạng gì? Hãy xét riêng căn nhà đầu tiên và giữ $w_0$ bằng 100. Bình phương phần dư của nó là

$$(100 + 31\,w_1 - 342)^2$$

Khai triển ra, ta được một parabol theo $w_1$ có bề lõm quay lên. Mỗi căn nhà cho một parabol, và trung bình của các parabol như thế lại là một parabol. Với $w_0$ cũng vậy.

Giờ hãy hình dung một mặt sàn, một chiều là $w_0$ và chiều kia là $w_1$. Mỗi vị trí trên sàn là một cặp trọng số, tức là cả một đường thẳng. Phía trên mỗi vị trí, ta chấm một điểm có độ cao bằng mất mát của đường thẳng ấy. Các điểm đó tạo thành một cái bát.
"""

# %%
lh.plot_loss_bowl()

# %% [markdown]
r"""
A bowl is awkward to draw, so we will usually look straight down on it, as a map looks down on hills. Each ring is a **contour**: it joins weights that have the same loss. The smaller the ring, the lower it lies, and the green star marks the bottom.

## 5. Walk on the bowl

The explorer shows one line in three ways. On the left, each residual is the side of a real square, so the loss is half the area of the average square. In the middle, the line is a point on the map. On the right is a slice through the bowl along the dashed line. The dot there is placed by **your** `l2_loss`, if you have written it, and should ride on the curve.

**Predict first.** Suppose that you find the best slope for some intercept, and then the best intercept for that slope. Will you be at the bottom?

Then try these. You can click the number beside a slider and type a value.

1. Move the slope alone. Watch the squares shrink and grow again as the dot passes through the valley.
2. Set the intercept to `250`, and find the best slope. Now try to improve on it with the intercept alone.
3. Use both sliders to reach the star. Can you get the loss below `500`?
--- vi ---
Vẽ cái bát khá bất tiện, nên ta thường nhìn nó thẳng từ trên xuống, giống như xem bản đồ địa hình. Mỗi vòng là một **đường đồng mức** (contour): nó nối các cặp trọng số có cùng mất mát. Vòng càng nhỏ thì nằm càng thấp, và ngôi sao xanh lá đánh dấu đáy bát.

## 5. Dạo trên mặt bát

Bảng tương tác cho thấy cùng một đường thẳng theo ba cách. Bên trái, mỗi phần dư là cạnh của một hình vuông thật sự, nên mất mát bằng một nửa diện tích trung bình của các hình vuông. Ở giữa, đường thẳng là một điểm trên bản đồ. Bên phải là lát cắt qua cái bát dọc theo đường nét đứt. Chấm tròn ở đó do hàm `l2_loss` **của bạn** tính ra, nếu bạn đã viết xong, và nó phải nằm đúng trên đường cong.

**Hãy đoán trước.** Giả sử với một hệ số chặn nào đó, bạn tìm hệ số góc tốt nhất, rồi lại tìm hệ số chặn tốt nhất cho hệ số góc ấy. Khi đó bạn đã ở đáy bát chưa?

Sau đó hãy thử các việc sau. Bạn có thể bấm vào con số cạnh thanh trượt để gõ giá trị.

1. Chỉ thay đổi hệ số góc. Xem các hình vuông co lại rồi lại phình ra khi chấm tròn đi qua thung lũng.
2. Đặt hệ số chặn bằng `250` và tìm hệ số góc tốt nhất. Rồi thử chỉ dùng hệ số chặn để giảm mất mát thêm nữa.
3. Dùng cả hai thanh trượt để đi đến ngôi sao. Bạn có đưa được mất mát xuống dưới `500` không?
"""

# %%
lh.explore_squares(l2_loss=l2_loss)

# %% [markdown]
r"""
One turn of each slider is not enough. This bowl is long and narrow, like a canoe, and it lies at an angle to both sliders. Either one alone soon takes you up a wall. To follow the valley you must trade one weight against the other, which is the fight that you felt in lesson 01. Remember this shape: it causes real trouble in lesson 04.

The line at the bottom makes the squares as small in total as they can be, so it is called the **least squares** line. That is what "best" meant in the last lesson.
--- vi ---
Mỗi thanh trượt chỉnh một lần thì chưa đủ. Cái bát này dài và hẹp như chiếc xuồng, lại nằm chéo so với hướng của cả hai thanh trượt. Chỉ kéo một thanh thì chẳng mấy chốc bạn đã leo lên thành bát. Muốn đi dọc thung lũng, bạn phải tăng trọng số này và giảm trọng số kia; đó chính là sự giằng co bạn đã thấy ở bài 01. Hãy nhớ hình dạng này, vì nó sẽ gây rắc rối thật sự ở bài 04.

Đường thẳng ở đáy bát làm cho tổng các bình phương nhỏ nhất có thể, nên nó được gọi là đường **bình phương nhỏ nhất** (least squares). Đó chính là ý nghĩa của chữ "tốt nhất" trong bài trước.
"""

# %%
best = lh.least_squares(X, y)
print(f"«intercept|hệ số chặn» {best[0]:.2f}, «slope|hệ số góc» {best[1]:.2f}")
print(f"«smallest loss|mất mát nhỏ nhất»: {lh.l2_loss(y, X @ best):.2f}")

# %% [markdown]
r"""
### Exercise: why not zero?

The bottom of the bowl is at 494.35. Why is it not at zero?

- **a.** We have not searched finely enough.
- **b.** A sum of squares can never be zero.
- **c.** The eight houses do not lie on one straight line.
- **d.** The half in the formula keeps it above zero.
--- vi ---
### Bài tập: vì sao mất mát vẫn dương?

Đáy bát nằm ở độ cao 494.35. Vì sao mất mát không thể giảm về không?

- **a.** Ta tìm chưa đủ kỹ.
- **b.** Một tổng các bình phương thì không thể nào bằng không.
- **c.** Tám căn nhà không cùng nằm trên một đường thẳng.
- **d.** Hệ số một nửa trong công thức giữ cho nó luôn dương.
"""

# %%
why_loss_stays_positive = ...  # exercise

# %% [markdown]
r"""
## 6. One wild price

Each loss has a best line of its own, and usually the two are close. But real tables hold surprises: a slip on the keyboard, or a house sold cheaply to a cousin. An example that lies far from the rest is an **outlier**. Let us make one, by changing the recorded price of the 42 m² house.

**Predict first.** If its price is typed as `952` instead of `452`, which line moves more: the best under L1, or the best under L2?

Then try these.

1. Drag the price up to `952`, and watch the slopes under the picture.
2. Drag it all the way down. How well does each line still fit the other seven houses?
3. Move slowly from `340` to `430`, where the house crosses the L1 line.
--- vi ---
## 6. Một mức giá bất thường

Mỗi hàm mất mát có một đường thẳng tốt nhất của riêng nó, và thường thì hai đường khá gần nhau. Nhưng dữ liệu thật hay có những chỗ bất thường: một lần gõ nhầm, hay một căn nhà bán rẻ cho người họ hàng. Điểm dữ liệu nằm xa hẳn các điểm khác gọi là **điểm ngoại lệ** (outlier). Ta thử tạo ra một điểm như thế bằng cách sửa giá ghi trong sổ của căn nhà 42 m².

**Hãy đoán trước.** Nếu giá căn này bị gõ thành `952` thay vì `452`, đường nào xê dịch nhiều hơn: đường tốt nhất theo L1 hay theo L2?

Sau đó hãy thử các việc sau.

1. Kéo giá lên `952` và theo dõi hai hệ số góc ghi dưới hình.
2. Kéo giá xuống thấp hết cỡ. Mỗi đường còn khớp với bảy căn kia đến đâu?
3. Kéo thật chậm từ `340` đến `430`, là đoạn căn nhà đi từ bên này sang bên kia đường L1.
"""

# %%
lh.explore_outlier()

# %% [markdown]
r"""
The L2 line chases the outlier without limit. Shrinking one huge square gains more than it costs to enlarge seven small ones, so the further a house lies, the harder it pulls.

The L1 line does not move at all between `452` and `952`. It follows the house only while it passes right through it, and then lets go. Under L1, moving a prediction one million closer gains the same whether the miss is small or enormous. All that counts is which side of the line the house is on. We say that L1 is **robust** to wild prices. The median of a list is robust in the same way, and the mean is not.

So why do we go on with L2? Its smooth bowl is easy to walk down, and its bottom can even be found by a formula. In return, you must look at your data for outliers before you trust the fit.

### Exercise: one house in ten

A line misses nine houses by 1 million each, and a tenth by 9 million. What fraction of the L2 loss comes from that tenth house? Give a number between 0 and 1.
--- vi ---
Đường L2 đuổi theo điểm ngoại lệ mãi không thôi. Thu nhỏ được một hình vuông khổng lồ thì dù bảy hình vuông nhỏ có phình ra, tính chung vẫn có lợi, nên căn nhà nằm càng xa thì kéo càng mạnh.

Từ `452` đến `952`, đường L1 không hề nhúc nhích. Nó chỉ dịch theo căn nhà trong một đoạn ngắn, khi căn ấy nằm ngay trên đường thẳng, rồi đứng yên. Với L1, đưa dự đoán lại gần thêm một triệu thì lợi như nhau, dù đang lệch ít hay lệch rất nhiều. Điều duy nhất quan trọng là căn nhà nằm ở phía nào của đường thẳng. Ta nói L1 **ít nhạy** (robust) với các mức giá bất thường. Trung vị của một dãy số cũng ít nhạy theo kiểu này, còn số trung bình thì không.

Vậy sao ta vẫn dùng L2? Vì cái bát của nó trơn nên dễ lần xuống đáy, thậm chí còn có công thức tính thẳng ra đáy. Đổi lại, bạn phải xem dữ liệu có điểm ngoại lệ không trước khi tin vào kết quả.

### Bài tập: một căn trong mười căn

Một đường thẳng đoán giá mười căn nhà. Chín căn đầu mỗi căn lệch 1 triệu, còn căn thứ mười thì lệch tới 9 triệu. Căn thứ mười chiếm tỉ lệ bao nhiêu trong mất mát L2? Hãy trả lời bằng một số từ 0 đến 1.
"""

# %%
share_of_one_outlier = ...  # exercise

# %% [markdown]
r"""
## 7. A bug that makes no noise

One trap catches nearly everyone who writes a loss. Many libraries return their predictions as a column, of shape `(N, 1)`, while the prices are a flat vector, of shape `(N,)`. They hold as many numbers as each other, so surely we can subtract them?
--- vi ---
## 7. Một lỗi âm thầm

Có một cái bẫy mà hầu như ai viết hàm mất mát cũng từng mắc. Nhiều thư viện trả về các dự đoán dưới dạng một cột, kích thước `(N, 1)`, trong khi giá thật là một vector, kích thước `(N,)`. Hai bên có số phần tử bằng nhau, vậy chắc là trừ được chứ?
"""

# %%
sold = np.array([10, 20, 30])
guessed = np.array([12, 15, 31])
print(guessed.reshape(-1, 1) - sold)

lh.plot_broadcast(sold, guessed)

# %% [markdown]
r"""
Three houses, nine residuals, and no error. When shapes differ, NumPy repeats the column across and the vector down until they match. This is called **broadcasting**, and it is often useful. Here it compares every prediction with **every** price, and only the three outlined entries mean anything.

Averaging then hides the evidence, since one plausible number comes out. See what that number makes of our lines.
--- vi ---
Ba căn nhà mà có đến chín phần dư, lại chẳng có thông báo lỗi nào. Khi kích thước khác nhau, NumPy lặp cột sang ngang và lặp vector xuống dưới cho đến khi hai bên khớp nhau. Cơ chế này gọi là **lan truyền kích thước** (broadcasting), và nhiều lúc rất tiện. Nhưng ở đây nó đem từng dự đoán so với **mọi** mức giá, trong khi chỉ ba ô được đóng khung là có ý nghĩa.

Phép lấy trung bình sau đó xóa sạch dấu vết, vì kết quả vẫn là một con số trông có vẻ hợp lý. Hãy xem con số ấy chấm các đường thẳng của ta thế nào.
"""

# %%
for name, w in [("«best line|đường tốt nhất»", best), ("«flat line|đường ngang»", flat)]:
    all_pairs = (X @ w).reshape(-1, 1) - y
    right, wrong = lh.l2_loss(y, X @ w), np.mean(all_pairs**2) / 2
    print(f"{name}: «true loss|mất mát đúng» {right:.2f}, «with the bug|khi có lỗi» {wrong:.2f}")

# %% [markdown]
r"""
With the bug, the flat line wins. If each prediction must be close to all the prices at once, the best that it can do is their average. A model trained on this loss learns to ignore its features, and nothing tells you. The trap is waiting again in lesson 09, in PyTorch.

### Exercise: repair the loss

This function has the bug. Repair it so that each prediction meets only its own price. `column` always has shape `(N, 1)`. Three tools change a shape: `a.ravel()` flattens an array, `a[:, 0]` takes its first column, and `a.reshape(-1, 1)` stands it up as a column.
--- vi ---
Khi có lỗi, đường ngang lại thắng. Nếu mỗi dự đoán phải gần tất cả các mức giá cùng lúc, thì tốt nhất là cứ đoán giá trung bình. Mô hình huấn luyện bằng hàm mất mát này sẽ học cách phớt lờ các đặc trưng, mà bạn không hề hay biết. Cái bẫy này còn chờ bạn ở bài 09, khi dùng PyTorch.

### Bài tập: sửa hàm mất mát

Hàm dưới đây mắc đúng lỗi ấy. Hãy sửa để mỗi dự đoán chỉ được so với giá của chính căn nhà đó. `column` luôn có kích thước `(N, 1)`. Có ba công cụ để đổi kích thước: `a.ravel()` trải phẳng một mảng, `a[:, 0]` lấy cột đầu tiên, còn `a.reshape(-1, 1)` dựng mảng thành một cột.
"""

# %%
loss_from_column = ...  # exercise

# %% [markdown]
r"""
## Recap

- A residual is a prediction minus the real value. Residuals cancel, so a loss must drop their signs.
- Our loss is half the mean square: $L = \lVert Xw - y \rVert^2 / (2N)$.
- As a function of the weights it is a bowl, and the best line is at the bottom.
- Squares give outliers a strong pull. The L1 loss resists them, but has corners.
- `(N, 1)` minus `(N,)` gives `(N, N)`, silently. Check your shapes.
--- vi ---
## Tóm tắt

- Phần dư bằng giá trị dự đoán trừ giá trị thật. Các phần dư triệt tiêu nhau, nên hàm mất mát phải bỏ dấu của chúng.
- Mất mát của ta là một nửa trung bình các bình phương: $L = \lVert Xw - y \rVert^2 / (2N)$.
- Mất mát là một hàm của các trọng số. Đồ thị của nó có hình cái bát, và đường thẳng tốt nhất nằm ở đáy.
- Bình phương khiến điểm ngoại lệ có sức kéo rất mạnh. Mất mát L1 ít bị kéo hơn, nhưng lại có góc gãy.
- `(N, 1)` trừ `(N,)` lặng lẽ cho ra `(N, N)`. Hãy luôn kiểm tra kích thước.
"""

# %%
lh.progress(2)

# %% [markdown]
r"""
You found the bottom because you could see the whole bowl. With twenty weights, nobody can draw it. How do you get down when all that you can feel is the ground under your feet? Next: [03 · Gradient descent](03_gradient_descent.ipynb).
--- vi ---
Bạn tìm được đáy là nhờ nhìn thấy cả cái bát. Với hai mươi trọng số thì chẳng ai vẽ nổi nó. Làm sao xuống được đáy khi ta chỉ cảm nhận được mặt đất ngay dưới chân? Bài tiếp theo: [03 · Hạ gradient](03_gradient_descent.ipynb).
"""
