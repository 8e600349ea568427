# %% [markdown]
r"""
# 00 · Start here

**Eight houses were sold in your street. What is the ninth one worth?**

Answer that by drawing a line through the sales, and you have done **linear regression**. It is the simplest way for a computer to learn from data, and the ideas inside it are the ones that train far larger models. In this course you build all of it yourself, one short function at a time, with pictures that you can move.

You need a little Python, and to remember that a curve has a slope. Matrices are taught as we go. This first page takes ten minutes, and shows you how to

- run a cell and move a slider;
- get an answer checked, and get help when it is wrong;
- read the shape of an array.

This page is a **notebook**, made of **cells**. Click once on this text and press **Shift + Enter**. Each press runs one cell and moves on to the next. The grey cells hold code; run every one, from top to bottom.
--- vi ---
# 00 · Bắt đầu

**Khu phố của bạn vừa có tám căn nhà được bán. Căn thứ chín đáng giá bao nhiêu?**

Nếu bạn trả lời bằng cách vẽ các căn đã bán lên đồ thị rồi kẻ một đường thẳng bám theo chúng, thì bạn vừa làm **hồi quy tuyến tính** (linear regression). Đây là cách đơn giản nhất để máy tính học từ dữ liệu, và chính những ý tưởng ấy cũng được dùng để huấn luyện các mô hình lớn hơn rất nhiều. Trong khóa học này, bạn sẽ tự tay xây dựng tất cả qua từng hàm ngắn, với những hình minh họa mà bạn điều khiển được.

Bạn chỉ cần biết một chút Python và còn nhớ độ dốc của đường cong là gì. Ma trận thì học đến đâu ta giải thích đến đó. Trang mở đầu này mất khoảng mười phút, và sẽ chỉ bạn cách

- chạy một ô và kéo thanh trượt;
- kiểm tra câu trả lời, và tìm trợ giúp khi làm sai;
- đọc kích thước của một mảng.

Trang này là một **notebook**, gồm nhiều **ô** (cell). Hãy bấm một lần vào đoạn chữ này rồi nhấn **Shift + Enter**. Mỗi lần nhấn, một ô được chạy và con trỏ chuyển sang ô kế tiếp. Các ô màu xám chứa mã; bạn hãy chạy hết, lần lượt từ trên xuống dưới.
"""

# %% [markdown]
r"""
## 1. Run a cell

Every lesson begins by loading two tools. NumPy, `np`, does arithmetic on many numbers at once. The course's helpers, `lh`, hold the data, the pictures and the checks.
--- vi ---
## 1. Chạy một ô

Bài nào cũng mở đầu bằng việc nạp hai công cụ. NumPy, viết tắt là `np`, giúp tính toán trên nhiều con số cùng lúc. Bộ trợ giúp của khóa học, `lh`, chứa dữ liệu, hình vẽ và phần kiểm tra bài làm.
"""

# %%
import numpy as np

import linreg_helpers as lh

# %%
areas = np.array([31, 42, 26, 34, 23, 27, 40, 46])  # «square metres|mét vuông»
prices = np.array([342, 452, 269, 378, 243, 270, 395, 379])  # «million Vietnamese dong (VND)|triệu đồng»
print("«average price|giá trung bình»:", prices.mean())

# %% [markdown]
r"""
Those are our eight houses. Change one of the prices and run the cell again: you may edit anything here. Later cells remember what earlier ones did, so a `NameError` usually means that you skipped one. If things get into a muddle, choose *Kernel → Restart Kernel and Run All Cells*, or *Runtime → Restart session and run all* on Colab. What you have typed stays.

## 2. Move a slider

Here is a first rule for pricing a house: every square metre costs the same. The next cell opens an **explorer**, a picture with controls. On the left, the pink strokes show how far the rule misses each sale. On the right is their average length.

**Predict first.** Is there a price per square metre that gets all eight houses exactly right?

Run the cell, then drag the slider, or click it and use the arrow keys. Make the average miss as small as you can. Then go too far, and see what happens.
--- vi ---
Đó là tám căn nhà của chúng ta. Thử sửa giá của một căn rồi chạy lại ô: ở đây bạn được sửa mọi thứ. Ô sau nhớ những gì ô trước đã làm, nên lỗi `NameError` thường có nghĩa là bạn đã bỏ sót một ô. Nếu mọi thứ rối tung lên, hãy chọn *Kernel → Restart Kernel and Run All Cells*, hoặc *Runtime → Restart session and run all* trên Colab. Những gì bạn đã gõ vẫn còn nguyên.

## 2. Kéo thanh trượt

Đây là quy tắc định giá đầu tiên: mét vuông nào cũng có giá như nhau. Ô tiếp theo mở ra một **bảng tương tác** (explorer), tức một hình vẽ có kèm nút điều khiển. Ở bên trái, các vạch hồng cho thấy quy tắc này đoán lệch bao nhiêu ở từng căn. Bên phải là độ dài trung bình của các vạch ấy.

**Hãy đoán trước.** Liệu có một đơn giá nào tính ra đúng giá của cả tám căn không?

Hãy chạy ô rồi kéo thanh trượt, hoặc bấm vào nó và dùng các phím mũi tên. Cố làm cho mức lệch trung bình nhỏ nhất có thể. Sau đó thử kéo quá mức ấy xem sao.
"""

# %%
lh.explore_price()

# %% [markdown]
r"""
No price is perfect, but a little above 10 million the misses are smallest. You have just trained a model: you took a rule with a number to adjust, measured how wrong it was, and moved the number downhill. The rest of the course teaches a computer to do that, with many numbers at once.

## 3. Get an answer checked

An exercise is two cells. You write in the first, and the second checks it. Check as often as you like; trying costs nothing.

### Exercise: a first estimate

At 10 million per square metre, how many million should a house of 30 m² cost? Replace the three dots with a number or a calculation, then run both cells.
--- vi ---
Không mức giá nào hoàn hảo, nhưng ở mức nhỉnh hơn 10 triệu thì lệch ít nhất. Bạn vừa huấn luyện một mô hình đấy: chọn một quy tắc có con số điều chỉnh được, đo xem nó sai bao nhiêu, rồi chỉnh con số ấy theo hướng xuống dốc, tức là hướng bớt sai. Phần còn lại của khóa học sẽ dạy máy tính làm việc đó với nhiều con số cùng lúc.

## 3. Kiểm tra câu trả lời

Mỗi bài tập gồm hai ô. Bạn làm bài ở ô thứ nhất, còn ô thứ hai kiểm tra. Cứ kiểm tra bao nhiêu lần tùy thích, thử sai không mất gì cả.

### Bài tập: ước tính đầu tiên

Với giá 10 triệu một mét vuông, căn nhà 30 m² đáng giá bao nhiêu triệu? Hãy thay dấu ba chấm bằng một con số hoặc một phép tính, rồi chạy cả hai ô. Lưu ý: Python viết số thập phân bằng dấu chấm chứ không phải dấu phẩy, và cả khóa học này cũng viết như vậy.
"""

# %%
first_estimate = ...  # exercise

# %% [markdown]
r"""
## 4. Get it wrong

Most exercises ask for a function. The check calls it with data of its own and studies what comes back, so it can often tell you *which* mistake you made.

Suppose that we want the price of one square metre in **each** house. Here is an attempt that is wrong on purpose. Run it, and read what the check says.
--- vi ---
## 4. Thử làm sai

Phần lớn bài tập yêu cầu viết một hàm. Bộ kiểm tra gọi hàm của bạn với dữ liệu riêng của nó rồi xem xét kết quả trả về, nhờ vậy nó thường chỉ ra được bạn mắc *lỗi nào*.

Giả sử ta muốn biết giá một mét vuông của **từng** căn nhà. Dưới đây là một bài làm cố ý sai. Hãy chạy thử và đọc xem bộ kiểm tra nói gì.
"""

# %%
def wrong_on_purpose(prices, areas):
    return prices.sum() / areas.sum()


lh.check("price_per_square_metre", wrong_on_purpose)

# %% [markdown]
r"""
That does not count against you: your own answer, below, replaces it. When a message is not enough, ask for a hint. Run the next cell again, and again, and each time it tells you more.
--- vi ---
Bạn không bị tính lỗi lần này đâu: bài làm của chính bạn ở bên dưới sẽ thay thế nó. Khi lời nhận xét chưa đủ, hãy xin gợi ý. Cứ mỗi lần bạn chạy lại ô sau đây, nó sẽ nói thêm một chút.
"""

# %%
lh.hint("price_per_square_metre")

# %% [markdown]
r"""
As a last resort, type `lh.solution("price_per_square_metre")` in any cell. Read the answer, then write it again from memory. An exercise that you skip never breaks the rest of a lesson.

### Exercise: your first function

Now do it properly. You need no loop, because arithmetic on two arrays works entry by entry: `np.array([1, 2]) + np.array([10, 20])` gives `[11, 22]`. Keep the function's name, since that is how the check finds it.
--- vi ---
Nếu bí hẳn, hãy gõ `lh.solution("price_per_square_metre")` vào một ô bất kỳ. Đọc lời giải xong, bạn nên tự viết lại mà không nhìn. Bỏ qua một bài tập cũng không ảnh hưởng gì đến phần còn lại của bài học.

### Bài tập: hàm đầu tiên của bạn

Giờ đến lượt bạn làm cho đúng. Không cần vòng lặp, vì phép tính giữa hai mảng được thực hiện theo từng phần tử: `np.array([1, 2]) + np.array([10, 20])` cho ra `[11, 22]`. Hãy giữ nguyên tên hàm, vì bộ kiểm tra dựa vào tên để tìm bài làm.
"""

# %%
price_per_square_metre = ...  # exercise

# %% [markdown]
r"""
## 5. Read a shape

A NumPy **array** holds numbers in a line or in a grid. A line of numbers is a **vector**, and a grid is a **matrix**. An array's **shape** gives its size: `(3,)` is a vector of three numbers, and `(3, 2)` is a matrix of three rows and two columns. Rows always come first.
--- vi ---
## 5. Đọc kích thước

Một **mảng** (array) NumPy chứa các con số xếp thành dãy hoặc thành bảng. Dãy số gọi là **vector**, còn bảng số gọi là **ma trận** (matrix). **Kích thước** (shape) cho biết mảng lớn cỡ nào: `(3,)` là vector có ba số, còn `(3, 2)` là ma trận có ba hàng và hai cột. Số hàng luôn được viết trước.
"""

# %%
lh.plot_shapes()

# %% [markdown]
r"""
The first and the last hold the same numbers, yet NumPy treats them differently. Lesson 02 shows the trouble that this can cause. Whenever code puzzles you, print the shapes.

Square brackets pick out a part: the row first, then the column. Counting starts at 0, and `:` means "all of them".
--- vi ---
Mảng đầu và mảng cuối chứa cùng những con số, vậy mà NumPy lại xử lý chúng khác nhau. Bài 02 sẽ cho thấy điều này gây rắc rối ra sao. Mỗi khi thấy mã khó hiểu, bạn hãy in kích thước ra xem.

Dấu ngoặc vuông dùng để lấy ra một phần của mảng: ghi hàng trước, cột sau. Vị trí được đếm từ 0, còn `:` nghĩa là "lấy tất cả".
"""

# %%
table = np.array([[31, 342], [42, 452], [26, 269]])  # «one row per house|mỗi hàng là một căn nhà»
print("«the whole table|cả bảng»:", table.shape)
print("«row|hàng» 0:", table[0, :], table[0, :].shape)
print("«column|cột» 1:", table[:, 1], table[:, 1].shape)

# %% [markdown]
r"""
### Exercise: name the shape

A bigger `table` has 6 rows, one per house, and 4 columns. What is the shape of `table[:, 2]`? Write it as Python would print it, with no quotes.
--- vi ---
### Bài tập: cho biết kích thước

Giả sử `table` là một bảng lớn hơn, gồm 6 hàng (mỗi hàng một căn nhà) và 4 cột. Kích thước của `table[:, 2]` là gì? Hãy viết giống như Python in ra, không kèm dấu nháy.
"""

# %%
shape_of_a_column = ...  # exercise

# %% [markdown]
r"""
## 6. Symbols and colours

There is nothing to memorise here. Each symbol is explained when it first appears, and keeps its meaning to the end. Come back when one slips your mind.

| Symbol | In code | Meaning | Shape | From lesson |
|:--|:--|:--|:--|:--|
| $N$ | `len(y)` | the number of examples, such as houses | a number | 01 |
| $d$ | `len(w)` | the number of weights | a number | 01 |
| $X$ | `X` | the features, one row per example, with a column of ones first | `(N, d)` | 01 |
| $y$ | `y` | the targets: what really happened | `(N,)` | 01 |
| $w$ | `w` | the weights; $w_0$ is the intercept | `(d,)` | 01 |
| $\hat y$ | `y_hat` | the predictions, $Xw$ | `(N,)` | 01 |
| $r$ | `residuals` | the misses, $\hat y - y$ | `(N,)` | 02 |
| $L$ | `loss` | the loss, $\lVert Xw - y \rVert^2 / (2N)$ | a number | 02 |
| $\eta$ | `learning_rate` | the learning rate, which scales each step | a number | 03 |
| $\nabla L$ | `gradient` | the slope of the loss along each weight | `(d,)` | 04 |
| $X^\top$ | `X.T` | the transpose: columns turned into rows | `(d, N)` | 04 |

The colours keep their meanings too.
--- vi ---
## 6. Ký hiệu và màu sắc

Bạn không cần học thuộc phần này. Mỗi ký hiệu sẽ được giải thích khi xuất hiện lần đầu, và giữ nguyên ý nghĩa đến hết khóa học. Lúc nào quên thì quay lại đây tra.

| Ký hiệu | Trong mã | Ý nghĩa | Kích thước | Từ bài |
|:--|:--|:--|:--|:--|
| $N$ | `len(y)` | số điểm dữ liệu, chẳng hạn số căn nhà | một số | 01 |
| $d$ | `len(w)` | số lượng trọng số | một số | 01 |
| $X$ | `X` | các đặc trưng, mỗi hàng một điểm dữ liệu, cột đầu toàn số một | `(N, d)` | 01 |
| $y$ | `y` | mục tiêu: các giá trị thực tế | `(N,)` | 01 |
| $w$ | `w` | các trọng số; $w_0$ là hệ số chặn | `(d,)` | 01 |
| $\hat y$ | `y_hat` | các giá trị dự đoán, $Xw$ | `(N,)` | 01 |
| $r$ | `residuals` | các phần dư, $\hat y - y$ | `(N,)` | 02 |
| $L$ | `loss` | mất mát, $\lVert Xw - y \rVert^2 / (2N)$ | một số | 02 |
| $\eta$ | `learning_rate` | tốc độ học, quyết định bước dài hay ngắn | một số | 03 |
| $\nabla L$ | `gradient` | độ dốc của mất mát theo từng trọng số | `(d,)` | 04 |
| $X^\top$ | `X.T` | ma trận chuyển vị: cột đổi thành hàng | `(d, N)` | 04 |

Màu sắc cũng mang ý nghĩa cố định như vậy.
"""

# %%
lh.plot_colour_key()

# %% [markdown]
r"""
## 7. The road ahead

Most lessons take 30 to 45 minutes. Take 01 to 09 in order, then the rest as they tempt you. One picture runs through them all: the valley that you found with the slider grows into a **bowl**, and its shape explains nearly everything.

| Lesson | The question that it answers |
|:--|:--|
| [00 · Start here](00_start_here.ipynb) | How do these notebooks work? |
| [01 · The hypothesis](01_hypothesis.ipynb) | How does a line become a prediction? |
| [02 · The loss](02_loss.ipynb) | What makes one line better than another? |
| [03 · Gradient descent](03_gradient_descent.ipynb) | How do you find the bottom of a curve that you cannot see? |
| [04 · Training a model](04_training.ipynb) | How does a computer find the best line? |
| [05 · The normal equation](05_normal_equation.ipynb) | Can we jump straight to the answer? |
| [06 · The singular value decomposition](06_svd.ipynb) | What do we do when that jump fails? |
| [07 · Preprocessing](07_preprocessing.ipynb) | How does a real table become numbers to learn from? |
| [08 · Evaluation](08_evaluation.ipynb) | Is the model any good? |
| [09 · Project: life expectancy](09_life_expectancy.ipynb) | Can you do it all in PyTorch, on messy real data? |
| [10 · Stochastic descent](10_stochastic_descent.ipynb) | Must every step read all the data? |
| [11 · Regularisation](11_regularization.ipynb) | How do we stop a model from learning noise? |
| [12 · Uncertainty](12_uncertainty.ipynb) | How sure can we be? |
| [13 · Your own data](13_your_own_data.ipynb) | What can your own spreadsheet predict? |

Lessons 01 to 09 follow the outline of a Vietnamese article on linear regression by **Dương Đình Thắng** and **Dương Nguyễn Thuận**, and the eight houses are theirs. The text and the code here are new. The Vietnamese edition is model-written, and corrections are welcome.

## 8. Save and hand in

Save with **Ctrl + S**, or **Cmd + S** on a Mac. On Colab, first choose *File → Save a copy in Drive*. Binder forgets everything when you leave, so download your notebook before you go.

**When you reopen a saved notebook, run its cells again.** Your answers are still there, but Python has forgotten them, and the sliders do nothing until their cells have run. *Run → Run All Cells* brings everything back to life, as does *Runtime → Run all* on Colab.

If you are in a class:

1. Type your name in the `student_name` cell, at the top of the notebook that holds your answers.
2. Restart and run all the cells, and read the progress list at the end.
3. Save, choose *File → Download*, and hand in the `.ipynb` file.

## Recap

- **Shift + Enter** runs a cell. Work from top to bottom, and run the cells again whenever you reopen a notebook.
- `lh.check` tries your answer, `lh.hint` nudges you, and `lh.solution` shows the answer.
- A shape gives rows, then columns. A vector's shape has one number.

Every lesson ends with this list of where you stand.
--- vi ---
## 7. Chặng đường phía trước

Phần lớn các bài mất từ 30 đến 45 phút. Hãy học theo thứ tự từ bài 01 đến bài 09, sau đó thích bài nào thì học bài ấy. Có một hình ảnh xuyên suốt khóa học: thung lũng bạn vừa tìm thấy bằng thanh trượt sẽ trở thành một **cái bát**, và hình dạng của nó giải thích được gần như mọi chuyện.

| Bài | Câu hỏi được giải đáp |
|:--|:--|
| [00 · Bắt đầu](00_start_here.ipynb) | Dùng các notebook này thế nào? |
| [01 · Hàm giả thuyết](01_hypothesis.ipynb) | Từ một đường thẳng, làm sao ra được dự đoán? |
| [02 · Hàm mất mát](02_loss.ipynb) | Dựa vào đâu để nói đường này tốt hơn đường kia? |
| [03 · Hạ gradient](03_gradient_descent.ipynb) | Làm sao tìm được đáy của một đường cong mà ta không nhìn thấy? |
| [04 · Huấn luyện mô hình](04_training.ipynb) | Máy tính tìm đường thẳng tốt nhất bằng cách nào? |
| [05 · Phương trình chuẩn](05_normal_equation.ipynb) | Có thể nhảy thẳng đến đáp án không? |
| [06 · Phân tích giá trị suy biến](06_svd.ipynb) | Khi cú nhảy ấy thất bại thì làm gì? |
| [07 · Tiền xử lý dữ liệu](07_preprocessing.ipynb) | Làm sao biến một bảng dữ liệu thực tế thành các con số để máy học? |
| [08 · Đánh giá mô hình](08_evaluation.ipynb) | Mô hình có tốt không? |
| [09 · Dự án: tuổi thọ](09_life_expectancy.ipynb) | Bạn có làm được tất cả bằng PyTorch, trên dữ liệu thật còn lộn xộn không? |
| [10 · Hạ gradient ngẫu nhiên](10_stochastic_descent.ipynb) | Có nhất thiết bước nào cũng đọc hết dữ liệu không? |
| [11 · Điều chuẩn](11_regularization.ipynb) | Làm sao để mô hình đừng học cả nhiễu? |
| [12 · Độ bất định](12_uncertainty.ipynb) | Ta chắc chắn được đến mức nào? |
| [13 · Dữ liệu của bạn](13_your_own_data.ipynb) | Bảng tính của chính bạn dự đoán được điều gì? |

Các bài từ 01 đến 09 đi theo dàn ý một bài viết tiếng Việt về hồi quy tuyến tính của **Dương Đình Thắng** và **Dương Nguyễn Thuận**; số liệu tám căn nhà cũng là của hai tác giả. Lời giảng và mã ở đây đều được viết mới. Bản tiếng Việt do mô hình ngôn ngữ viết, rất mong bạn góp ý sửa lỗi.

## 8. Lưu và nộp bài

Nhấn **Ctrl + S** để lưu, hoặc **Cmd + S** nếu dùng máy Mac. Trên Colab, trước hết hãy chọn *File → Save a copy in Drive*. Binder không giữ lại gì sau khi bạn rời đi, nên nhớ tải notebook về trước khi thoát.

**Khi mở lại một notebook đã lưu, hãy chạy lại các ô.** Bài làm của bạn vẫn còn đó, nhưng Python thì đã quên hết, và thanh trượt chỉ hoạt động sau khi ô của nó được chạy. Chọn *Run → Run All Cells*, hoặc *Runtime → Run all* trên Colab, là mọi thứ hoạt động trở lại.

Nếu bạn học theo lớp:

1. Gõ họ tên vào ô `student_name` ở đầu notebook chứa bài làm của bạn.
2. Khởi động lại và chạy tất cả các ô, rồi xem bảng tiến độ ở cuối bài.
3. Lưu lại, chọn *File → Download*, rồi nộp tệp `.ipynb`.

## Tóm tắt

- **Shift + Enter** chạy một ô. Hãy đi lần lượt từ trên xuống dưới, và chạy lại các ô mỗi khi mở lại notebook.
- `lh.check` kiểm tra bài làm, `lh.hint` cho gợi ý, còn `lh.solution` hiện lời giải.
- Kích thước ghi số hàng trước, số cột sau. Kích thước của vector chỉ có một con số.

Cuối mỗi bài đều có bảng tiến độ như thế này.
"""

# %%
lh.progress(0)

# %% [markdown]
r"""
One price for every square metre was a fair start. A line that need not pass through the origin can do better. Next: [01 · The hypothesis](01_hypothesis.ipynb).
--- vi ---
Một mức giá chung cho mọi mét vuông là khởi đầu không tệ. Nếu không buộc đường thẳng phải đi qua gốc tọa độ, ta còn làm tốt hơn. Bài tiếp theo: [01 · Hàm giả thuyết](01_hypothesis.ipynb).
"""
